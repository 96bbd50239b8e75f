package io.github.gpa4j.cli.doctor;

import static io.github.gpa4j.cli.gl.ShaderStage.COMPUTE;
import static io.github.gpa4j.cli.gl.ShaderStage.FRAGMENT;
import static io.github.gpa4j.cli.gl.ShaderStage.GEOMETRY;
import static io.github.gpa4j.cli.gl.ShaderStage.TESS_CONTROL;
import static io.github.gpa4j.cli.gl.ShaderStage.TESS_EVALUATION;
import static io.github.gpa4j.cli.gl.ShaderStage.VERTEX;

import io.github.gpa4j.cli.gl.ShaderStage;
import io.github.gpa4j.cli.gl.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Work whose counts are known beforehand. It uses no buffer and no clear, either of which can make a driver draw or
 * dispatch something of its own.
 *
 * @param title the work, in words
 * @param work submits it
 * @param expectations what it dictates, for the counters of any family
 */
record KnownWork(String title, Runnable work, List<Expectation> expectations) {
    private static final int TRIANGLES = 1000;
    private static final int VERTICES = 3 * TRIANGLES;
    /** Pairs of triangles fill 25 by 20 squares of 8 by 8 pixels, which leaves a margin so that none is clipped. */
    private static final int PIXELS = TRIANGLES / 2 * 8 * 8;

    private static final long MIN_MEGAHERTZ = 100;
    private static final long MAX_MEGAHERTZ = 4000;

    private static final int GROUPS = 512;
    private static final int GROUP_SIZE = 64;

    /** A square's two halves are far apart in the draw: llvmpipe 25 joins neighbours, and then counts neither. */
    private static final String SQUARES = """
            #version 330 core
            void main() {
                int square = gl_VertexID / 3 % 500;
                int corner = int[6](0, 1, 3, 0, 3, 2)[gl_VertexID / 1500 * 3 + gl_VertexID % 3];
                vec2 pixel = 16.0 + 8.0 * vec2(square % 25 + corner % 2, square / 25 + corner / 2);
                gl_Position = vec4(pixel / 128.0 - 1.0, 0.0, 1.0);
            }
            """;
    /** The colour varies, so that no driver can replace the shader by a fill. */
    private static final String PAINT = """
            #version 330 core
            out vec4 colour;
            void main() { colour = vec4(gl_FragCoord.xy / 256.0, 0.5, 1.0); }
            """;

    /** The copy is moved a little, because NVIDIA's compiler drops a geometry shader that only repeats its input. */
    private static final String DOUBLE = """
            #version 330 core
            layout(triangles) in;
            layout(triangle_strip, max_vertices = 6) out;
            void main() {
                for (int i = 0; i < 6; i++) {
                    gl_Position = gl_in[i % 3].gl_Position + vec4(0.001 * float(i / 3), 0.0, 0.0, 0.0);
                    EmitVertex();
                    if (i % 3 == 2) EndPrimitive();
                }
            }
            """;

    private static final String CONTROL = """
            #version 400 core
            layout(vertices = 3) out;
            void main() {
                gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
                gl_TessLevelOuter[0] = 1.0;
                gl_TessLevelOuter[1] = 1.0;
                gl_TessLevelOuter[2] = 1.0;
                gl_TessLevelInner[0] = 1.0;
            }
            """;
    private static final String EVALUATION = """
            #version 400 core
            layout(triangles) in;
            void main() {
                gl_Position = mat3x4(gl_in[0].gl_Position, gl_in[1].gl_Position, gl_in[2].gl_Position) * gl_TessCoord;
            }
            """;
    private static final String FILL = """
            #version 430 core
            layout(local_size_x = 64) in;
            layout(rgba8, binding = 0) writeonly uniform image2D image;
            void main() {
                int at = int(gl_GlobalInvocationID.x);
                imageStore(image, ivec2(at % 256, at / 256), vec4(1.0));
            }
            """;

    /** Returns all that a device can run. */
    static List<KnownWork> all(WorkRunner runner) {
        Size size = new Size(256, 256);
        List<KnownWork> all = new ArrayList<>();
        all.add(triangles(runner.draw(size, VERTICES, Map.of(VERTEX, SQUARES, FRAGMENT, PAINT))));
        if (runner.has(GEOMETRY)) {
            all.add(doubled(runner.draw(size, VERTICES, Map.of(VERTEX, SQUARES, GEOMETRY, DOUBLE, FRAGMENT, PAINT))));
        }
        if (runner.has(TESS_CONTROL)) {
            Map<ShaderStage, String> shaders =
                    Map.of(VERTEX, SQUARES, TESS_CONTROL, CONTROL, TESS_EVALUATION, EVALUATION, FRAGMENT, PAINT);
            all.add(patches(runner.draw(size, VERTICES, shaders)));
        }
        if (runner.has(COMPUTE)) {
            all.add(dispatch(runner.dispatch(size, GROUPS, FILL)));
        }
        return all;
    }

    /** Fragments are shaded in blocks, and some drivers count those of a block that the triangle misses. */
    private static KnownWork triangles(Runnable work) {
        return new KnownWork(
                "1,000 triangles that cover 32,000 pixels",
                work,
                List.of(
                        Expectation.exactly("VerticesSubmitted", VERTICES),
                        Expectation.exactly("PrimitivesSubmitted", TRIANGLES),
                        Expectation.exactly("VertexShaderInvocations", VERTICES),
                        Expectation.exactly("ClippingInputPrimitives", TRIANGLES),
                        Expectation.exactly("ClippingOutputPrimitives", TRIANGLES),
                        new Expectation("FragmentShaderInvocations", PIXELS, 2 * PIXELS),
                        Expectation.exactly("SamplesPassed", PIXELS),
                        Expectation.exactly("PrimitivesIn", TRIANGLES),
                        Expectation.exactly("CulledPrims", 0),
                        Expectation.exactly("VSVerticesIn", VERTICES),
                        Expectation.exactly("VsGsVerticesIn", VERTICES),
                        Expectation.exactly("VsGsPrimsIn", TRIANGLES),
                        Expectation.exactly("PSPixelsOut", PIXELS),
                        // A tiler runs the geometry once to sort it, and again for the tile.
                        new Expectation("InputPrimitives", TRIANGLES, 3 * TRIANGLES),
                        new Expectation("VertexInvocations", VERTICES, 3 * VERTICES),
                        new Expectation("FragmentInvocations", PIXELS, 2 * PIXELS),
                        Expectation.exactly("ReusedVertices", 0),
                        new Expectation("PixelsRasterized", PIXELS, 2 * PIXELS),
                        Expectation.exactly("PixelsDiscarded", 0),
                        Expectation.exactly("PixelsBlended", 0),
                        // An Intel wave has at most 8 vertices or 32 pixels, and at least one vertex or quad.
                        new Expectation("VSWavefronts", VERTICES / 8, VERTICES),
                        new Expectation("PSWavefronts", PIXELS / 32, 2 * PIXELS / 4),
                        new Expectation("GPUFrequency", MIN_MEGAHERTZ, MAX_MEGAHERTZ)));
    }

    private static KnownWork doubled(Runnable work) {
        return new KnownWork(
                "1,000 triangles, each doubled by a geometry shader",
                work,
                List.of(
                        Expectation.exactly("GeometryShaderInvocations", TRIANGLES),
                        Expectation.exactly("GeometryShaderPrimitives", 2 * TRIANGLES),
                        Expectation.exactly("GSPrimsIn", TRIANGLES),
                        new Expectation("GSWavefronts", TRIANGLES / 8, TRIANGLES)));
    }

    /** The specification lets a tessellator evaluate a vertex more than once. */
    private static KnownWork patches(Runnable work) {
        return new KnownWork(
                "1,000 patches, each tessellated into one triangle",
                work,
                List.of(
                        Expectation.exactly("TessControlPatches", TRIANGLES),
                        new Expectation("TessEvaluationInvocations", VERTICES, 2 * VERTICES),
                        Expectation.exactly("HSPatches", TRIANGLES)));
    }

    /** Mesa cannot count the groups and waves on Intel, and a healthy GPU must not fail for that. */
    private static KnownWork dispatch(Runnable work) {
        return new KnownWork(
                "512 compute groups of 64",
                work,
                List.of(
                        Expectation.exactly("ComputeShaderInvocations", GROUPS * GROUP_SIZE),
                        Expectation.exactly("CSThreadGroupsLaunched", GROUPS).unlessSuspect(),
                        new Expectation("CSWavefrontsLaunched", GROUPS, GROUPS * GROUP_SIZE / 8).unlessSuspect(),
                        Expectation.exactly("CSThreadsLaunched", GROUPS * GROUP_SIZE)));
    }
}
