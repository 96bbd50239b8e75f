package io.github.gpa4j.agent.internal.game;

import java.util.Objects;
import java.util.stream.Collectors;

/** Finds where in the game the current GL call was made. */
public final class CallSites {
    private CallSites() {}

    /** Returns the innermost frames that are neither ours, nor LWJGL's, nor an engine's thin {@code glXxx} wrapper. */
    public static String ofGame(int frames) {
        String site = StackWalker.getInstance()
                .walk(stack -> stack.dropWhile(CallSites::isBelowGame)
                        .limit(frames)
                        .map(frame -> frame.getClassName() + "." + frame.getMethodName() + "(" + place(frame) + ")")
                        .collect(Collectors.joining(" < ")));
        return site.isEmpty() ? "an unknown place" : site;
    }

    private static boolean isBelowGame(StackWalker.StackFrame frame) {
        return frame.getClassName().startsWith("io.github.gpa4j.agent.internal.")
                || frame.getClassName().startsWith("org.lwjgl.")
                || frame.getMethodName().matches("gl[A-Z]\\w*");
    }

    private static String place(StackWalker.StackFrame frame) {
        String file = Objects.requireNonNullElse(frame.getFileName(), "Unknown Source");
        return frame.getLineNumber() < 0 ? file : file + ":" + frame.getLineNumber();
    }
}
