package com.example.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Results;
import io.github.gpa4j.mock.MockBackend;
import io.github.gpa4j.mock.junit.MockGpu;
import org.junit.jupiter.api.Test;

class MockGpuTest {
    @Test
    @MockGpu("navi21")
    void theExtensionWorksOnTheModulePath(MockBackend gpu, GpaContext gpa) {
        gpu.sample("shadows").reads("TexUnitBusy", 90);

        Results results = gpa.measure(gpa.enable("TexUnitBusy"), pass -> pass.beginSample("shadows").close());

        assertEquals(90, results.sample("shadows").value("TexUnitBusy").asDouble());
        assertEquals("io.github.gpa4j.mock", MockGpu.class.getModule().getName());
    }
}
