package io.github.gpa4j.agent.internal.game;

import io.github.gpa4j.report.internal.shared.places.JavaFrame;
import io.github.gpa4j.report.internal.shared.places.Place;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Finds where in the game the current call was made. Walking the stack takes microseconds. */
public final class CallSites {
    private static final int MAX_FRAMES = 64;

    private CallSites() {}

    /** Returns the place of the current call. For the stack of another thread, see {@link Place#of}. */
    public static Place place() {
        return placeOf(walk());
    }

    /** Returns the place of the call in which a {@link #walk} was made. */
    public static Place placeOf(StackTraceElement[] walked) {
        return Place.ofStack(fromCaller(walked));
    }

    /** Returns the whole stack as it is. A throwable takes it faster than a StackWalker does. */
    public static StackTraceElement[] walk() {
        return new Throwable().getStackTrace();
    }

    /** Returns the innermost frames, from the first that is neither ours, nor LWJGL's, nor a thin wrapper of GL. */
    public static List<JavaFrame> stack() {
        return fromCaller(walk());
    }

    private static List<JavaFrame> fromCaller(StackTraceElement[] walked) {
        List<JavaFrame> stack =
                Place.fromCaller(Arrays.stream(walked).map(JavaFrame::of).toList());
        return List.copyOf(stack.subList(0, Math.min(stack.size(), MAX_FRAMES)));
    }

    /** Returns so many frames of the {@link #stack} as Java's stack traces write them. */
    public static String ofGame(int frames) {
        String site = stack().stream().limit(frames).map(JavaFrame::inFull).collect(Collectors.joining(" < "));
        return site.isEmpty() ? Place.UNKNOWN.shortName() : site;
    }
}
