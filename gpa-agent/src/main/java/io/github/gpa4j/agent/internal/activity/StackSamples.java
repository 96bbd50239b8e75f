package io.github.gpa4j.agent.internal.activity;

import io.github.gpa4j.report.internal.shared.activity.Activity;
import io.github.gpa4j.report.internal.shared.activity.ActivityKind;
import io.github.gpa4j.report.internal.shared.places.Place;
import java.util.Arrays;
import java.util.regex.Pattern;

/** Says what a thread was doing when its stack was taken. */
final class StackSamples {
    private static final String AGENT = "io.github.gpa4j.agent.internal.";

    /** LWJGL's graphics and window bindings. The rest of it, such as stb or Assimp, does the game's own work. */
    private static final Pattern DRIVER =
            Pattern.compile("org\\.lwjgl\\.(opengl|opengles|egl|vulkan|glfw|sdl|system\\.(linux|windows|macosx))\\..*");

    private static final Pattern BELOW_CALLERS = Pattern.compile("(java|jdk|sun|org\\.lwjgl\\.system)\\..*");
    private static final Pattern RESTING = Pattern.compile("(sleep|yield|onSpinWait|parkNanos)\\w*");

    private StackSamples() {}

    /** Returns a sample of a thread that was in a timed wait, whose stack is not worth stopping the JVM for. */
    static Activity asleep() {
        return sample(ActivityKind.ASLEEP, Place.UNKNOWN, 0);
    }

    /** Returns the sample of a stack. The bytes are what the thread is thought to allocate between two samples. */
    static Activity of(StackTraceElement[] raw, boolean runnable, long bytes) {
        // Another thread's stack shows hidden classes, such as lambdas and our wrappers. Only they have a slash.
        StackTraceElement[] stack = Arrays.stream(raw)
                .filter(frame -> frame.getClassName().indexOf('/') < 0)
                .toArray(StackTraceElement[]::new);
        ActivityKind kind = kindOf(stack, runnable);
        boolean placed = kind == ActivityKind.JAVA || kind == ActivityKind.BLOCKED;
        return sample(kind, placed ? Place.of(stack) : Place.UNKNOWN, kind == ActivityKind.JAVA ? bytes : 0);
    }

    private static ActivityKind kindOf(StackTraceElement[] stack, boolean runnable) {
        if (Arrays.stream(stack).anyMatch(frame -> frame.getClassName().startsWith(AGENT))) {
            return ActivityKind.AGENT;
        }
        for (StackTraceElement frame : stack) {
            if (DRIVER.matcher(frame.getClassName()).matches()) {
                return ActivityKind.DRIVER;
            } else if (!BELOW_CALLERS.matcher(frame.getClassName()).matches()) {
                break;
            } else if (RESTING.matcher(frame.getMethodName()).matches()) {
                return ActivityKind.ASLEEP;
            }
        }
        return runnable ? ActivityKind.JAVA : ActivityKind.BLOCKED;
    }

    private static Activity sample(ActivityKind kind, Place place, long bytes) {
        return new Activity(kind, "", place, 1, 0, bytes, false);
    }
}
