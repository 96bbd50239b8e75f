package io.github.gpa4j.gl;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jna.NativeLibrary;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Sample;
import io.github.gpa4j.Sampler;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.lwjgl.opengl.GL11C;

/** A fresh GL context on the counting Intel GPU for each case, which must leave no GL error behind. */
abstract class OnIntel {
    static final String CHIP = System.getenv("COUNTING_INTEL_CHIP");

    /** How many draws each sample of {@link #scene} has, with its children. */
    static final Map<String, Integer> DRAWS = Map.of("scene", 6, "scene/once", 2, "scene/twice", 3);

    private HeadlessContext gl;
    Triangles triangles;
    GpaContext gpa;

    @BeforeEach
    void open() {
        gl = HeadlessContext.create();
        triangles = new Triangles();
        gpa = GpaContext.open(GlBackend.current());
    }

    @AfterEach
    void close() {
        gpa.close();
        int error = GL11C.glGetError();
        gl.close();
        assertThat(error).isZero();
    }

    /** Draws nested and repeated samples, between some of which lie spans with no work. */
    void scene(Sampler sampler) {
        try (Sample scene = sampler.beginSample("scene")) {
            triangles.draw(sampler, "twice", 1);
            triangles.draw(sampler, "once", 2);
            triangles.draw(1);
            triangles.draw(sampler, "twice", 2);
        }
    }

    /** Returns one of the counting GPU's variables. */
    static long countingGpu(String variable) {
        return NativeLibrary.getProcess()
                .getGlobalVariableAddress("counting_gpu_" + variable)
                .getLong(0);
    }
}
