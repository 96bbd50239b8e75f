package io.github.gpa4j.cli.shader;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.cli.CommandRun;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Shaders that work. Runs in a child JVM on llvmpipe. */
public class ShaderCases {
    private static final String ORANGE = "FFFF3300";
    private static final String PLAIN = "out vec4 c;\nvoid main() {\n    c = vec4(1.0, 0.2, 0.0, 1.0);\n}\n";

    private ShaderFolder shaders;

    @BeforeEach
    void useFolder(@TempDir Path folder) {
        shaders = new ShaderFolder(folder);
    }

    @Test
    void everyDialectDrawsTheSame() throws IOException {
        String image = "void mainImage(out vec4 c, in vec2 p) { c = vec4(iResolution.x / 8.0, 0.2, iTime, 0.0); }";
        List<String> sources = List.of(
                "#version 330 core\n" + PLAIN,
                "/* Licence\n   \u00a9 */\n// #version 110\n\n  #  version 450 // why\n" + PLAIN,
                "#version 300 es\nprecision highp float;\n" + PLAIN,
                PLAIN,
                "out vec4 c; void main() { c = unpackUnorm4x8(0xFF0033FFu); }",
                "#ifdef GL_ES\nprecision mediump float;\n#endif\nvoid main() { gl_FragColor = vec4(1, 0.2, 0, 1); }",
                "precision mediump float; varying vec2 v; void main() { gl_FragColor = vec4(1, 0.2, round(v.x), 1); }",
                "#version 100\nprecision mediump float; void main() { gl_FragColor = vec4(1.0, 0.2, 0.0, 1.0); }",
                image,
                "#ifdef GL_ARB_gpu_shader5\n#extension GL_ARB_gpu_shader5 : enable\n#endif\n" + image,
                "#version 300 es\n" + image,
                "uniform vec3 iResolution;\nconst float iTime = 0.0;\n" + image);
        for (String source : sources) {
            assertThat(shaders.colour(shaders.write("a.glsl", source)))
                    .as(source)
                    .isEqualTo(ORANGE);
        }
    }

    @Test
    void aFileReadsTheSameHoweverItWasSaved() throws IOException {
        String text = "\ufeff// caf\u00e9\r\n#version 330\r\n"
                + PLAIN.replace("\n", "\r\n").replace("    ", "\u00a0 ");
        for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE)) {
            Path file = Files.write(shaders.folder().resolve("a.frag"), text.getBytes(charset));
            assertThat(shaders.colour(file)).isEqualTo(ORANGE);
        }
    }

    @Test
    void uniformsOfEveryKindAreSet() throws IOException {
        Path file = shaders.write("a.frag", """
                #version 330
                uniform vec2 tint; uniform int n; uniform uint u; uniform bool on; uniform mat2x3 m;
                uniform float list[3]; uniform float given = 0.5;
                out vec4 c;
                void main() {
                    bool right = n == -3 && u == 4000000000u && on && m[1][0] == 4.0 && list[2] == 9.0 && given == 0.5;
                    c = vec4(tint, right ? 0.0 : 1.0, 1.0);
                }""");
        Object[] arguments = {
            file,
            "--uniform=tint=vec2(1.0f, .2)",
            "--uniform=n=-3",
            "--uniform=u=4000000000",
            "--uniform=on=true",
            "--uniform=m=1 2 3 4 5 6",
            "--uniform=list=7,8,9"
        };
        assertThat(shaders.colour(arguments)).isEqualTo(ORANGE);
        assertThat(shaders.run(arguments).err()).doesNotContain("not set");
        assertThat(shaders.refusal(file, "--uniform=list[2]=9")).contains("as in list=1,2,3");
    }

    @Test
    void unsetInputsAreNamed() throws IOException {
        Path file = shaders.write("a.frag", """
                #version 330
                uniform float gain; uniform sampler2D albedo; uniform samplerCube sky; uniform float unused;
                uniform Lights { vec4 sun; };
                out vec4 c;
                void main() { c = gain * texture(albedo, vec2(0.5)) + texture(sky, vec3(1.0)) + sun; }""");
        CommandRun run = shaders.run(file, "--uniform", "unused=1");

        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.err())
                .contains(file + ": uniform 'gain' is not set", "sampler 'albedo' is not set")
                .contains("sampler 'sky' is not set", "block 'Lights' is not set", "--uniform unused has no effect");
    }

    @Test
    void aTextureComesOutTheWayUpItWentIn() throws IOException {
        BufferedImage texture = new BufferedImage(8, 4, BufferedImage.TYPE_INT_RGB);
        int[] pixels =
                IntStream.range(0, 32).map(i -> 0xFF000000 | i * 0x070503).toArray();
        texture.setRGB(0, 0, 8, 4, pixels, 0, 8);
        Path png = shaders.folder().resolve("in put.png");
        ImageIO.write(texture, "png", png.toFile());
        Map<String, String> sources = Map.of(
                "toy.txt",
                "void mainImage(out vec4 c, vec2 p) { c = texture(iChannel0, p / iChannelResolution[0].xy); }",
                "uv.frag",
                "uniform sampler2D iChannel0; in vec2 uv; out vec4 c; void main() { c = texture(iChannel0, uv); }",
                "copy.glsl",
                """
                layout(local_size_x = 16, local_size_y = 16) in;
                layout(rgba8) readonly uniform image2D iChannel0;
                layout(binding = 5, rgba32f) uniform image2D result;
                void main() {
                    ivec2 at = ivec2(gl_GlobalInvocationID.xy);
                    imageStore(result, at, imageLoad(iChannel0, at) + imageLoad(result, at));
                }""");
        for (Map.Entry<String, String> source : sources.entrySet()) {
            Path file = shaders.write(source.getKey(), source.getValue());
            assertThat(shaders.draw(file, "--texture", "iChannel0=" + png).getRGB(0, 0, 8, 4, null, 0, 8))
                    .as(source.getKey())
                    .isEqualTo(pixels);
        }
    }

    @Test
    void aUsersVertexShaderGetsATriangleThatCoversTheImage() throws IOException {
        Path vertex = shaders.write("a.vert", """
                #version 330
                in vec3 aVertex; in vec2 aTexCoord; in vec4 aColor; uniform mat4 mvp; out vec4 shade;
                void main() { shade = aColor * vec4(aTexCoord, 0.0, 1.0); gl_Position = mvp * vec4(aVertex, 1.0); }""");
        Path fragment = shaders.write("a.frag", "in vec4 shade; out vec4 c; void main() { c = round(shade); }");

        BufferedImage image = shaders.draw(fragment, "--vertex", vertex);
        assertThat(ShaderFolder.hex(image.getRGB(0, 0))).isEqualTo("FF00FF00");
        assertThat(ShaderFolder.hex(image.getRGB(7, 3))).isEqualTo("FFFF0000");
        assertThat(shaders.run(fragment, "--vertex", vertex, "--uniform=mvp=" + "0,".repeat(15) + "1")
                        .err())
                .contains("no pixel was drawn");
    }

    @Test
    void aComputeShaderCoversTheSizeAndGetsItsBuffer() throws IOException {
        Path file = shaders.write("a.comp", """
                layout(local_size_x = 64) in;
                layout(std430, binding = 3) buffer Points { vec4 points[]; };
                void main() { points[gl_GlobalInvocationID.x] += 1.0; }""");
        CommandRun run = CommandRun.of(
                "shader", file, "--size=100x1", "--counters=ComputeShaderInvocations", "--precision=90%", "--json");

        assertThat(ShaderFolder.fields(run.out()))
                .containsEntry("/a/kind", "compute")
                .containsEntry("/a/counters/ComputeShaderInvocations/value", "128.0")
                .doesNotContainKey("/ratio");
        assertThat(run.err()).contains("buffer 'Points' is not set");
    }

    @Test
    void aComparisonGivesTheRatioAndSaysWhetherTheImagesDiffer() throws IOException {
        Path a = shaders.write("a \"A\".frag", PLAIN);
        Path b = shaders.write("b.frag", PLAIN.replace("0.2", "gl_FragCoord.x < 1.0 ? 0.4 : 0.2"));
        CommandRun run =
                CommandRun.of("shader", a, b, "--size=8x4", "--json", "--precision=90", "--counters=SamplesPassed");
        Map<String, String> fields = ShaderFolder.fields(run.out());

        assertThat(fields)
                .containsEntry("/a/file", a.toString())
                .containsEntry("/imagesDiffer", "true")
                .containsEntry("/differingPixels", "4")
                .containsEntry("/largestDifference", "51")
                .containsEntry("/b/counters/SamplesPassed/value", "32.0");
        assertThat(Double.parseDouble(fields.get("/ratio"))).isPositive();
        assertThat(Double.parseDouble(fields.get("/b/nanosPerPixel")) * 32)
                .isEqualTo(Double.parseDouble(fields.get("/b/nanosPerDraw")));
        try (InputStream sample = getClass().getResourceAsStream("/formats/shader-result-1.json")) {
            assertThat(fields.keySet())
                    .containsAll(ShaderFolder.fields(new String(sample.readAllBytes(), StandardCharsets.UTF_8))
                            .keySet());
        }

        assertThat(shaders.run(a, a).out()).contains("The images are identical.", "B/A: ");
        assertThat(shaders.colour(a, b)).isEqualTo(ORANGE);
        assertThat(ShaderFolder.hex(
                        ImageIO.read(shaders.folder().resolve("drawn-b.png").toFile())
                                .getRGB(0, 0)))
                .isEqualTo("FFFF6600");
    }
}
