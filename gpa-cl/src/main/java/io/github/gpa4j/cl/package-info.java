/**
 * Counters for OpenCL. Start at {@link io.github.gpa4j.cl.ClBackend}; sessions, samples, the frame profiler and reports
 * are the same as for OpenGL.
 *
 * <pre>{@code
 * try (GpaContext gpa = GpaContext.open(ClBackend.of(queue))) {
 *     Results results = gpa.measure(gpa.enable("GPUTime"), pass -> {
 *         try (Sample blur = pass.beginSample("blur")) {
 *             enqueueBlur(queue);
 *         }
 *     });
 * }
 * }</pre>
 */
@NullMarked
package io.github.gpa4j.cl;

import org.jspecify.annotations.NullMarked;
