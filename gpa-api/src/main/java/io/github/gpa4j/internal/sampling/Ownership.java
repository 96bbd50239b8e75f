package io.github.gpa4j.internal.sampling;

import io.github.gpa4j.spi.Driver;

/** Keeps a driver to the thread and the native context that it was opened on. */
public final class Ownership {
    private final Driver driver;
    private Thread thread = Thread.currentThread();
    private boolean closed;

    /** Gives the driver to the calling thread. */
    public Ownership(Driver driver) {
        this.driver = driver;
    }

    /** Returns the driver. */
    public Driver driver() {
        return driver;
    }

    /** Returns the thread that may call. */
    public Thread thread() {
        return thread;
    }

    /** Gives the driver to the calling thread from now on. */
    public void takeOver() {
        thread = Thread.currentThread();
    }

    /** Returns whether the context was closed. */
    public boolean closed() {
        return closed;
    }

    /** Refuses every later call. */
    public void close() {
        closed = true;
    }

    /** Throws unless this is the owning thread. The action completes the words "Cannot …". */
    public void checkThread(String action) {
        if (Thread.currentThread() != thread) {
            throw new IllegalStateException("Cannot " + action + " on thread '"
                    + Thread.currentThread().getName() + "': the GpaContext belongs to thread '" + thread.getName()
                    + "'. Call it there.");
        }
    }

    /** Throws unless this is the owning thread and the context is open. */
    public void checkOpen(String action) {
        checkThread(action);
        if (closed) {
            throw new IllegalStateException("Cannot " + action + ": the GpaContext is closed. Open a new one.");
        }
    }

    /** Throws unless calls to the GPU can be made now. */
    public void checkCurrent(String action) {
        checkOpen(action);
        if (!driver.current()) {
            throw new IllegalStateException("Cannot " + action
                    + ": the native context that gpa4j was opened on is not current. Make it current first.");
        }
    }
}
