/**
 * The OpenGL and OpenGL ES back end. Pass {@link io.github.gpa4j.gl.GlBackend#current()} to
 * {@link io.github.gpa4j.GpaContext#open} on the render thread. A test or a tool with no window gets its GL context
 * from {@link io.github.gpa4j.gl.HeadlessContext}.
 *
 * <pre>{@code
 * try (HeadlessContext gl = HeadlessContext.create();
 *         GpaContext gpa = GpaContext.open(GlBackend.current())) {
 *     System.out.println(gpa.device());
 * }
 * }</pre>
 */
@NullMarked
package io.github.gpa4j.gl;

import org.jspecify.annotations.NullMarked;
