package io.github.gpa4j.gl.internal.monitor;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.SampleResult;

/** Puts the real core and back end on top of a {@link FakeMonitors}. */
final class MonitorsOnly {
    private MonitorsOnly() {}

    static GpaContext open(FakeMonitors gl) {
        return GpaContext.open(gl.backend());
    }

    /** Measures one unit of work, and checks that no monitor is left behind. */
    static SampleResult measure(FakeMonitors gl, GpaContext gpa, String... counters) {
        SampleResult result = OnGl.measure(gpa, gpa.enable(counters), () -> gl.work(1));
        assertThat(gl.monitors).as("monitors left behind").isEmpty();
        return result;
    }
}
