package io.github.gpa4j.report.internal.live;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Reads a recording on a thread of its own as it grows, and starts again when another takes its place. It only reads
 * the file, so the game never waits for it.
 */
public final class Follower implements AutoCloseable {
    private static final long POLL_MILLIS = 50;

    private final Path file;
    private final Thread thread = new Thread(this::run, "gpa-follow");

    /** The reading thread holds it except between its reads. It is fair, so that a long file keeps nobody out. */
    private final ReentrantLock lock = new ReentrantLock(true);

    private FollowedRecording recording;
    /** The file's stamp for as long as it holds something that is not to be read. */
    private List<Long> unwanted;

    private Follower(Path file, boolean onlyNext) {
        this.file = file;
        recording = new FollowedRecording(file, 0);
        unwanted = onlyNext ? stamp() : List.of();
    }

    /**
     * Starts on a file, which need not exist yet.
     *
     * @param onlyNext whether to pass over what the file holds now, and wait for the next recording
     */
    public static Follower start(Path file, boolean onlyNext) {
        Follower follower = new Follower(file, onlyNext);
        follower.thread.setDaemon(true);
        follower.thread.start();
        return follower;
    }

    /** Looks at what has been read, while the reading stands still. */
    public <T> T inspect(Inspection<T> look) throws IOException {
        lock.lock();
        try {
            return look.at(recording);
        } finally {
            lock.unlock();
        }
    }

    private void run() {
        lock.lock();
        try {
            for (int number = 0; !thread.isInterrupted(); number++) {
                while (stamp().equals(unwanted)) {
                    standAside(POLL_MILLIS);
                }
                recording = new FollowedRecording(file, number);
                follow();
            }
        } catch (InterruptedIOException closed) {
            // Nobody is looking any more.
        } finally {
            lock.unlock();
        }
    }

    private void follow() {
        try {
            recording.read(new GrowingFile(file, new Progress()));
        } catch (GrowingFile.Replaced replaced) {
            unwanted = List.of();
        } catch (IOException | RuntimeException | OutOfMemoryError failure) {
            unwanted = stamp();
            recording.failed(
                    failure instanceof IOException && failure.getMessage() != null
                            ? failure.getMessage()
                            : file + " cannot be read: " + failure);
        }
    }

    private List<Long> stamp() {
        return List.of(file.toFile().lastModified(), file.toFile().length());
    }

    private void standAside(long millis) throws InterruptedIOException {
        lock.unlock();
        try {
            Thread.sleep(millis);
        } catch (InterruptedException closed) {
            thread.interrupt();
            throw new InterruptedIOException();
        } finally {
            lock.lock();
        }
    }

    @Override
    public void close() {
        thread.interrupt();
    }

    /**
     * Reads something off a recording.
     *
     * @param <T> what it finds
     */
    public interface Inspection<T> {
        /** Does it. */
        T at(FollowedRecording recording) throws IOException;
    }

    private final class Progress implements GrowingFile.Watcher {
        @Override
        public void advanced(long position) throws IOException {
            // First, so that whoever looks sees no position whose lines have not been handled.
            if (lock.hasQueuedThreads()) {
                standAside(0);
            }
            recording.advanced(position);
        }

        @Override
        public void awaitMore() throws IOException {
            recording.reachedEnd();
            standAside(POLL_MILLIS);
        }
    }
}
