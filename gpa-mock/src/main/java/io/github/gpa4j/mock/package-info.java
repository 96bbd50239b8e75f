/**
 * A scripted GPU, for testing code that uses counters. Start with {@link io.github.gpa4j.mock.MockBackend}; hold
 * results from any back end to a {@link io.github.gpa4j.mock.Budget}.
 *
 * <pre>{@code
 * MockBackend gpu = MockBackend.of("navi21");
 * gpu.sample("scene/shadows").takes(Duration.ofMillis(2)).reads("TexUnitBusy", 90);
 * try (GpaContext gpa = GpaContext.open(gpu)) {
 *     Results results = gpa.measure(gpa.enable("GPUTime", "TexUnitBusy"), renderer::draw);
 * }
 * }</pre>
 */
@NullMarked
package io.github.gpa4j.mock;

import org.jspecify.annotations.NullMarked;
