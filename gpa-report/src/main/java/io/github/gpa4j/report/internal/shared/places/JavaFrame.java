package io.github.gpa4j.report.internal.shared.places;

import java.util.Objects;

/**
 * One frame of a Java stack.
 *
 * @param className the class, with its package
 * @param method the method's name
 * @param file the source file, or empty if the class does not say
 * @param line the line, or 0 if the class has no line numbers
 */
public record JavaFrame(String className, String method, String file, int line) {
    /** Returns the frame that the JDK describes. */
    public static JavaFrame of(StackTraceElement frame) {
        return new JavaFrame(
                frame.getClassName(),
                frame.getMethodName(),
                Objects.requireNonNullElse(frame.getFileName(), ""),
                Math.max(0, frame.getLineNumber()));
    }

    /** Returns the class without its package. */
    public String simpleClassName() {
        return className.substring(className.lastIndexOf('.') + 1);
    }

    /** Returns the class and the method: {@code Hud.drawLabels}. */
    public String name() {
        return simpleClassName() + "." + method;
    }

    /** Returns whether another frame is in the same method, at any line. */
    public boolean inSameMethodAs(JavaFrame other) {
        return method.equals(other.method) && className.equals(other.className);
    }

    /** Returns the frame as Java's stack traces write it. */
    public String inFull() {
        String source = file.isEmpty() ? "Unknown Source" : file;
        return className + "." + method + "(" + source + (line == 0 ? "" : ":" + line) + ")";
    }

    /** Returns {@code Hud.drawLabels (Hud.java:88)}, or as much of it as is known. */
    @Override
    public String toString() {
        if (file.isEmpty()) {
            return line == 0 ? name() : name() + " (line " + line + ")";
        }
        return name() + " (" + file + (line == 0 ? "" : ":" + line) + ")";
    }
}
