package io.github.gpa4j.gl.internal.overlay;

import io.github.gpa4j.gl.internal.calls.ContextInfo;
import io.github.gpa4j.gl.internal.calls.DrawingCalls;
import java.util.stream.IntStream;

/** The subroutines that the game has chosen for its program, which GL forgets at every {@code glUseProgram}. */
final class SubroutineChoices {
    private static final int VERTEX_SHADER = 0x8B31;
    private static final int TESS_CONTROL_SHADER = 0x8E88;
    private static final int TESS_EVALUATION_SHADER = 0x8E87;
    private static final int GEOMETRY_SHADER = 0x8DD9;
    private static final int FRAGMENT_SHADER = 0x8B30;
    private static final int COMPUTE_SHADER = 0x91B9;
    private static final int ACTIVE_SUBROUTINE_UNIFORMS = 0x8DE6;
    private static final int ACTIVE_SUBROUTINE_UNIFORM_LOCATIONS = 0x8E47;

    private final DrawingCalls gl;
    private final int[] stages;
    private final int[] counts;
    private final int[][] indices;

    SubroutineChoices(DrawingCalls gl, ContextInfo info) {
        this.gl = gl;
        IntStream.Builder all = IntStream.builder();
        if (info.desktop(32) && info.desktop(40, "GL_ARB_shader_subroutine")) {
            all.add(VERTEX_SHADER).add(GEOMETRY_SHADER).add(FRAGMENT_SHADER);
            if (info.desktop(40, "GL_ARB_tessellation_shader")) {
                all.add(TESS_CONTROL_SHADER).add(TESS_EVALUATION_SHADER);
            }
            if (info.desktop(43, "GL_ARB_compute_shader")) {
                all.add(COMPUTE_SHADER);
            }
        }
        stages = all.build().toArray();
        counts = new int[stages.length];
        indices = new int[stages.length][0];
    }

    /** Reads the choices of the program in use, which may be 0. */
    void save(int program) {
        for (int i = 0; i < stages.length; i++) {
            // Mesa raises an error if it is asked for the locations of a stage that the program lacks.
            boolean any = program != 0 && gl.getProgramStage(program, stages[i], ACTIVE_SUBROUTINE_UNIFORMS) > 0;
            counts[i] = any ? gl.getProgramStage(program, stages[i], ACTIVE_SUBROUTINE_UNIFORM_LOCATIONS) : 0;
            if (indices[i].length < counts[i]) {
                indices[i] = new int[counts[i]];
            }
            for (int location = 0; location < counts[i]; location++) {
                indices[i][location] = gl.getUniformSubroutine(stages[i], location);
            }
        }
    }

    /** Makes the choices again, once that program is back in use. */
    void restore() {
        for (int i = 0; i < stages.length; i++) {
            if (counts[i] > 0) {
                gl.uniformSubroutines(stages[i], counts[i], indices[i]);
            }
        }
    }
}
