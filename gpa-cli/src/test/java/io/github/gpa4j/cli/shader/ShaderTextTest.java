package io.github.gpa4j.cli.shader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gpa4j.cli.gl.Size;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What needs no driver. */
class ShaderTextTest {
    private static final String TEXT = "#version 330\nvoid main() {\n    oops;\n}\n";

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void everyEncodingAndLineEndReadsAlike(String encoding) throws IOException {
        for (String end : List.of("\n", "\r\n", "\r", "\r\r\n")) {
            byte[] bytes = ("\ufeff" + TEXT.replace("\n", end) + "\u001a\0").getBytes(Charset.forName(encoding));
            assertThat(GlslText.decode(bytes)).isEqualTo(TEXT);
        }
    }

    @Test
    void aCommentInLatin1DoesNoHarm() throws IOException {
        byte[] bytes = ("// caf\u00e9\n" + TEXT).getBytes(StandardCharsets.ISO_8859_1);
        assertThat(file("a.frag", GlslText.decode(bytes)).code()).isEqualTo(" \n" + TEXT);
    }

    @Test
    void utf16WithNoMarkIsRefusedWithAdvice(@TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("a.frag"), TEXT.getBytes(StandardCharsets.UTF_16LE));
        assertThat(new ShaderFolder(folder).refusal(file)).contains("saved as UTF-8");
    }

    /** The driver's fifth line is the user's third, after our version and our declarations. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0:5(5): error: no oops        | a.frag:3: error: no oops",
                "0(5) : error C1503: no oops   | a.frag:3: error C1503: no oops",
                "ERROR: 0:5: 'oops' : unknown  | a.frag:3: error: 'oops' : unknown"
            })
    void eachVendorsLogIsMappedToTheUsersLines(String log, String shown) {
        ShaderFile file = file("a.frag", TEXT);
        Listing listing = new Listing(file, new Version("330"), List.of(), "", file.code(), "");

        assertThat(listing.text().lines().toList().get(4)).contains("oops");
        assertThat(listing.explain(List.of(log))).isEqualTo(shown + "\n    oops;");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.glsl      | void main() {}                          | FRAGMENT",
                "a.frag      | void mainImage(out vec4 c, vec2 p) {}   | SHADERTOY",
                "a.frag      | void mainImage() {} void main() {}      | FRAGMENT",
                "a.frag      | /* local_size_x */ void main() {}       | FRAGMENT",
                "a.txt       | layout(local_size_x=8) in; void main(){} | COMPUTE",
                "A.COMP.glsl | void main() {}                          | COMPUTE"
            })
    void theKindComesFromTheContentAndThenTheName(String name, String text, ShaderKind kind) {
        assertThat(ShaderKind.of(file(name, text))).isEqualTo(kind);
    }

    @Test
    void filesThatAreNoFragmentShadersAreRefusedWithTheReason(@TempDir Path folder) throws IOException {
        ShaderFolder shaders = new ShaderFolder(folder);
        assertThat(shaders.refusal(shaders.write("a.frag", ""))).contains("no main or mainImage");
        assertThat(shaders.refusal(shaders.write("a.vert", TEXT))).contains("Give it with --vertex");
        assertThat(shaders.refusal(shaders.write("a.geom", TEXT))).contains("only fragment and compute");
        assertThat(shaders.refusal(shaders.write("a.spv", "\3\2#\7\0\0\1\0x"))).contains("not a text file");
        assertThat(shaders.refusal(shaders.write("b.frag", "\n/* open"))).contains("b.frag:2: error: this comment");
        assertThat(shaders.refusal(shaders.write("c.frag", " ".repeat(2 << 20))))
                .contains("limit of 1.00 MiB");
        assertThat(shaders.refusal(shaders.write("toy.json", "[{\"code\": \"void mainImage() {}\"}]")))
                .contains("this is JSON", "--common");
        assertThat(shaders.refusal(folder)).contains("this is a folder");
    }

    @Test
    void sizesAreReadOrRefused() {
        assertThat(Size.parse(" 1920 X 1080")).isEqualTo(new Size(1920, 1080));
        for (String size : List.of("512", "0x4", "-1x4", "99999x99999", "99999999999x1")) {
            assertThatThrownBy(() -> Size.parse(size))
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageContaining(size);
        }
    }

    @Test
    void whereTheDriverCannotBeAskedPlainInputsComeFromTheText() {
        String text = "varying LOWP vec4 tint; layout(location = 3) flat in int id; in vec2 a, b; uniform vec2 c;";
        assertThat(FragmentInput.declaredIn(file("a.frag", text)))
                .containsExactly(
                        new FragmentInput("tint", "vec4", 0, -1),
                        new FragmentInput("id", "int", 0, 3),
                        new FragmentInput("a", "vec2", 0, -1),
                        new FragmentInput("b", "vec2", 0, -1));
    }

    @Test
    void includesPastALimitAreRefused(@TempDir Path folder) throws IOException {
        ShaderFolder shaders = new ShaderFolder(folder);
        for (int i = 0; i < 40; i++) {
            shaders.write("deep" + i, "\n#include \"deep" + (i + 1) + "\"");
            shaders.write("wide" + i, i < 20 ? ("#include \"wide" + (i + 1) + "\"\n").repeat(2) : "");
        }
        shaders.write("large", "float x;".repeat(120_000));

        assertThat(shaders.refusal(folder.resolve("deep0"))).contains("deep32:2: error: includes may nest 32 deep");
        assertThat(shaders.refusal(folder.resolve("wide0"))).contains("4,096 includes in all");
        assertThat(shaders.refusal(shaders.write("a.frag", "#include <large>\n".repeat(100))))
                .contains("a.frag:9: error:", "limit of 8.00 MiB");
    }

    @Test
    void badSourceOptionsAreRefused(@TempDir Path folder) throws IOException {
        ShaderFolder shaders = new ShaderFolder(folder);
        Path file = shaders.write("a.frag", TEXT);
        for (String define : List.of("1A", "=1", "A B", "A=1\n2", "A=1\\", "A=/*")) {
            assertThat(shaders.refusal(file, "--define=" + define)).contains("such as STEPS=64");
        }
        assertThat(shaders.refusal(file, "--include-dir", folder.resolve("none")))
                .contains("no such folder");
    }

    private static ShaderFile file(String name, String text) {
        return new ShaderFile(Path.of(name), GlslText.lines(Path.of(name), text));
    }
}
