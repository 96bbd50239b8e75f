package io.github.gpa4j.report.internal.shared.passes;

import io.github.gpa4j.report.internal.shared.places.JavaFrame;
import java.util.List;

/**
 * What each draw, dispatch, clear and blit of a frame that was sampled draw by draw worked with.
 *
 * @param label the label of the results that hold their counters
 * @param calls the calls, in order
 */
public record CapturedCalls(String label, List<Item> calls) {
    /** Copies the list. */
    public CapturedCalls {
        calls = List.copyOf(calls);
    }

    /**
     * One call. A text is empty where it does not apply to the call.
     *
     * @param sample the name of its sample, such as {@code draw 56 glDrawElements}
     * @param stack the Java stack, from the caller of GL outwards
     * @param program the {@link ProgramSource#id} of its program
     * @param textures each texture that the program samples, with its uniform
     * @param target the framebuffer and the viewport
     * @param blend how it blends
     * @param depth how it tests and writes depth
     */
    public record Item(
            String sample,
            List<JavaFrame> stack,
            String program,
            List<String> textures,
            String target,
            String blend,
            String depth) {
        /** Copies the lists. */
        public Item {
            stack = List.copyOf(stack);
            textures = List.copyOf(textures);
        }
    }
}
