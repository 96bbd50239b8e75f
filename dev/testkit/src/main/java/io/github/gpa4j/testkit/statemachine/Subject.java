package io.github.gpa4j.testkit.statemachine;

import io.github.gpa4j.Backend;
import io.github.gpa4j.Frame;
import java.time.Duration;
import java.util.List;

/** The device that a {@link Machine} runs on. The defaults are those of one into which no fault can be injected. */
public interface Subject {
    /** What the message of an injected failure holds. */
    String FAULT = "injected fault";

    /** Returns the back end. */
    Backend backend();

    /** Returns the hardware counters to read, if any. */
    List<String> hardwareCounters();

    /** Draws something, of a size that the number may choose, and returns its vertices. */
    int draw(int number);

    /** Does what a buffer swap would. */
    void swap();

    /** Lets all work finish, and returns how long its results may still take. */
    Duration finish();

    /** Checks that the context, which has been closed, left nothing behind. */
    void checkClosed();

    /** Draws the overlay, if there is one. No sample is open. */
    default void drawOverlay() {}

    /** Is given each finished frame. */
    default void show(Frame frame) {}

    /** Injects the fault that a number chooses. */
    default void injectFault(int number) {}

    /** Makes the native context current again. */
    default void makeCurrent() {}

    /** Returns whether the native context is current. */
    default boolean current() {
        return true;
    }

    /** Returns whether the native context has been lost. */
    default boolean contextLost() {
        return false;
    }

    /** Returns whether results have been lost, alone or with the context. */
    default boolean resultsLost() {
        return false;
    }

    /** Returns whether a call of the driver has been made to fail. */
    default boolean driverFailed() {
        return false;
    }
}
