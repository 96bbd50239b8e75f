package io.github.gpa4j.cli.shader;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.cli.CommandRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Bad input. Runs in a child JVM on llvmpipe. */
public class ShaderFaultCases {
    private ShaderFolder shaders;

    @BeforeEach
    void useFolder(@TempDir Path folder) {
        shaders = new ShaderFolder(folder);
    }

    @Test
    void aCompileErrorHasTheUsersFileNameAndLineNumber() throws IOException {
        String fault = "    float x = oops;\n}\n";
        List<String> firstFiveLines = List.of(
                "#version 330\n\nout vec4 c;\n\nvoid main() {\n",
                "\ufeff/* one\r\ntwo */\r\n#version 120\r\n#line 70\r\nvoid main() {\r\n",
                "// no version\n#define A \\\n  1\n\nvoid main() {\n",
                "\n#extension GL_ARB_gpu_shader5 : enable\n\n\nvoid mainImage(out vec4 c, vec2 p) { c.x = iTime;\n",
                "layout(local_size_x = 1) in;\n\n\n\nvoid main() {\n");
        for (String start : firstFiveLines) {
            Path file = shaders.write("my shader.glsl", start + fault);
            assertThat(shaders.refusal(file)).as(start).contains(file + ":6: error: `oops'", "\n    float x = oops;");
        }
        Path vertex = shaders.write("b.vert", firstFiveLines.get(0) + fault);
        assertThat(shaders.refusal(good(), "--vertex", vertex)).contains(vertex + ":6: error");
    }

    @Test
    void anInputThatCannotBeSuppliedPointsToTheVertexOption() throws IOException {
        Path file = shaders.write("a.frag", "struct S { vec4 d; }; in S data; out vec4 c; void main() { c = data.d; }");
        assertThat(shaders.refusal(file)).contains(file + ": gpa shader cannot supply the input 'data.d'", "--vertex");
    }

    @Test
    void aLinkErrorNamesBothFiles() throws IOException {
        Path file = shaders.write("a.frag", "in vec4 v; out vec4 c; void main() { c = v; }");
        Path vertex = shaders.write("a.vert", "out vec2 v; void main() { v = vec2(1); gl_Position = vec4(1); }");
        assertThat(shaders.refusal(file, "--vertex", vertex)).contains(file + " does not link", "is " + vertex);
    }

    @Test
    void badValuesNameTheOptionAndTheFix() throws IOException {
        Path file = good();
        Path text = shaders.write("not.png", "text");
        assertThat(shaders.refusal(file, "--uniform=gian=1")).contains("no such uniform; did you mean 'gain'?");
        assertThat(shaders.refusal(file, "--uniform=gain=0,5")).contains("takes 1 number, not 2", "decimal mark");
        assertThat(shaders.refusal(file, "--uniform=gain=NaN")).contains("'NaN' is not a number");
        assertThat(shaders.refusal(file, "--uniform=map=1")).contains("set this one with --texture");
        assertThat(shaders.refusal(file, "--texture=map=" + text)).contains(text + ": not a PNG");
        assertThat(shaders.refusal(file, "--counters=GPUTim")).contains("did you mean 'GPUTime'");
        assertThat(shaders.refusal(file, "--counters=TexUnitBusy")).contains("not available on llvmpipe");
        assertThat(shaders.refusal(file, "--precision=0")).contains("between 0 and 100");
        assertThat(shaders.refusal(file, "--precision=1s")).contains("is '1s'", "such as 2%");
        assertThat(CommandRun.of("shader", file, "--size=1000000x1").err()).contains("no side may be longer");
    }

    @Test
    void anImageNeverOverwritesAnInput() throws IOException {
        Path file = good();
        Path texture = shaders.write("texture.png", "kept");
        assertThat(shaders.refusal(file, "--image", file)).contains("end its name in .png");
        assertThat(shaders.refusal(file, "--image", texture, "--texture=map=" + texture))
                .contains("also an input");
        assertThat(texture).hasContent("kept");
    }

    /** At this size one draw would take hours. */
    @Test
    void aVerySlowShaderIsMeasuredAtASmallSize() throws IOException {
        Path file = shaders.write("slow.frag", """
                out vec4 c;
                void main() { c = gl_FragCoord; for (int i = 0; i < 60000; i++) c = sin(c.yzwx * 1.1 + c); }""");
        CommandRun run = CommandRun.of("shader", file, "--size=4096x4096", "--time-limit=0.5", "--json");
        Map<String, String> fields = ShaderFolder.fields(run.out());

        assertThat(run.status()).isZero();
        assertThat(run.err()).contains("Too slow to measure at 4096x4096");
        assertThat(fields).containsEntry("/sizeReduced", "true");
        assertThat(Integer.parseInt(fields.get("/width"))).isLessThanOrEqualTo(256);
        assertThat(Double.parseDouble(fields.get("/a/nanosPerDraw"))).isPositive();
    }

    private Path good() throws IOException {
        return shaders.write(
                "good.frag",
                "uniform float gain; uniform sampler2D map; out vec4 c;"
                        + "void main() { c = gain * texture(map, vec2(0.5)); }");
    }
}
