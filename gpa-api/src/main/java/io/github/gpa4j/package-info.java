/**
 * Named GPU counters. Start at {@link io.github.gpa4j.GpaContext}, opened on a back end such as {@code GlBackend}.
 *
 * <p>A context lists the device's {@link io.github.gpa4j.Counter}s. Enabling some gives a
 * {@link io.github.gpa4j.CounterSet}, which is measured in one of two ways. A {@link io.github.gpa4j.Session} repeats a
 * workload once for each pass and gives {@link io.github.gpa4j.Results}. A {@link io.github.gpa4j.FrameProfiler}
 * follows a running game and never waits. Either way the work is marked with nested
 * {@link io.github.gpa4j.Sample}s, and each {@link io.github.gpa4j.Value} says how far to trust it.
 *
 * <pre>{@code
 * try (GpaContext gpa = GpaContext.open(GlBackend.current())) {
 *     Results results = gpa.measure(gpa.enableAvailable("GPUTime", "TexUnitBusy"), pass -> {
 *         try (Sample scene = pass.beginSample("scene")) {
 *             drawScene();
 *         }
 *     });
 *     System.out.println(results);
 * }
 * }</pre>
 *
 * <p>The interfaces here are for calling, not for implementing: a later release may add methods to them.
 */
@NullMarked
package io.github.gpa4j;

import org.jspecify.annotations.NullMarked;
