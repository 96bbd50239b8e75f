package io.github.gpa4j.examples;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.Unit;
import io.github.gpa4j.testkit.ChildJvm;
import io.github.gpa4j.testkit.DriverSetup;
import io.github.gpa4j.testkit.Mesa;
import org.junit.jupiter.api.Test;

class GlLessonsTest {
    @Test
    void firstMeasurementCountsThreeVerticesForEachTriangle() {
        assertThat(output(DriverSetup.llvmpipe(Mesa.V22), FirstMeasurement.class))
                .containsPattern("The scene: 1,?500")
                .containsPattern("Without its shadows: 1,?200")
                .contains("TexUnitBusy is MISSING");
    }

    @Test
    void profileFramesSeesTheLastFrameAndOneMillisecondForOneDraw() {
        assertThat(output(DriverSetup.radeonsi("navi21", Mesa.V25), ProfileFrames.class))
                .contains("Frame 59: the world took " + Unit.NANOSECONDS.format(1e6), "shadows", "Dropped frames: 0");
    }

    @Test
    void textureMemoryPrintsTheFiguresOrWhyThereAreNone() {
        assertThat(output(DriverSetup.radeonsi("navi21", Mesa.V25), TextureMemory.class))
                .contains("Before: total", "the pools are one memory", "The texture took");
        assertThat(output(DriverSetup.llvmpipe(Mesa.V25), TextureMemory.class))
                .contains("Before: unavailable: llvmpipe")
                .doesNotContain("The texture took");
    }

    private static String output(DriverSetup driver, Class<?> lesson) {
        return ChildJvm.on(driver).run(lesson).succeeded().out();
    }
}
