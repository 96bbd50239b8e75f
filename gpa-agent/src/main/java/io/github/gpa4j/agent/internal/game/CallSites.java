package io.github.gpa4j.agent.internal.game;

import io.github.gpa4j.report.internal.shared.places.JavaFrame;
import io.github.gpa4j.report.internal.shared.places.Place;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Finds where in the game the current call was made. Every method walks the stack, which takes microseconds. */
public final class CallSites {
    private static final int MAX_FRAMES = 64;

    private CallSites() {}

    /** Returns the place of the current call. For the stack of another thread, see {@link Place#of}. */
    public static Place place() {
        return Place.ofStack(stack());
    }

    /** Returns the innermost frames, from the first that is neither ours, nor LWJGL's, nor a thin wrapper of GL. */
    public static List<JavaFrame> stack() {
        // A throwable takes a whole stack faster than a StackWalker does.
        List<JavaFrame> stack = Place.fromCaller(Arrays.stream(new Throwable().getStackTrace())
                .map(JavaFrame::of)
                .toList());
        return List.copyOf(stack.subList(0, Math.min(stack.size(), MAX_FRAMES)));
    }

    /** Returns so many frames of the {@link #stack} as Java's stack traces write them. */
    public static String ofGame(int frames) {
        String site = stack().stream().limit(frames).map(JavaFrame::inFull).collect(Collectors.joining(" < "));
        return site.isEmpty() ? Place.UNKNOWN.shortName() : site;
    }
}
