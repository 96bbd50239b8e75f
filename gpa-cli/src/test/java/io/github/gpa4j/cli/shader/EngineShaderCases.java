package io.github.gpa4j.cli.shader;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Shaders as they are written for engines and for Shadertoy. Runs in a child JVM on llvmpipe. */
public class EngineShaderCases {
    private static final String ORANGE = "FFFF3300";
    private static final String MAIN = "void main() { gl_FragColor = vec4(1.0, green(), 0.0, 1.0); }\n";

    private ShaderFolder shaders;

    @BeforeEach
    void useFolder(@TempDir Path folder) {
        shaders = new ShaderFolder(folder);
    }

    @Test
    void everyKindOfInputRunsAcrossTheImage() throws IOException {
        List<String> sources = List.of(
                "void main() { gl_FragColor = gl_Color * round(gl_TexCoord[2]); }",
                "void main() { gl_FragColor = gl_Color * step(0.5, gl_TexCoord[0]); }",
                "#define LOWP\nvarying LOWP vec4 v; void main() { gl_FragColor = step(0.5, v); }",
                "#version 330 compatibility\nin vec4 v; void main() { gl_FragData[0] = gl_Color * round(v); }",
                """
                #version 330
                #define IN noperspective in
                #if 0
                in float v;
                #else
                const int N = 3;
                IN vec4 v[N];
                #endif
                flat in ivec3 id; out vec4 c;
                void main() { c = round(v[2]) * float(id.z); }""",
                """
                #version 330
                #define COLOUR vec4
                in Surface {
                #ifdef BUMPY
                    vec3 normal;
                #endif
                    flat int unused; COLOUR v;
                } surface;
                in Other { mat2 m; };
                out vec4 c;
                void main() { c = round(surface.v) * m[1][1]; }""",
                "#version 410\n#define N 5\nlayout(location=N) in vec4 v; out vec4 c; void main() { c = round(v); }",
                "#version 300 es\nprecision lowp float; centroid in vec4 v; out vec4 c; void main() { c = round(v); }");
        for (String source : sources) {
            assertRunsAcross(shaders.draw(shaders.write("a.frag", source)), source);
        }
    }

    @Test
    void aFixedFunctionVertexShaderGetsTheTriangle() throws IOException {
        Path both = shaders.write("both.glsl", """
                #version 120
                #ifdef VERTEX_SHADER
                void main() { gl_Position = ftransform(); gl_TexCoord[0] = gl_MultiTexCoord1 * gl_Color; }
                #else
                void main() { gl_FragColor = vec4(step(0.5, gl_TexCoord[0].xy), 1.0, 1.0); }
                #endif""");
        assertRunsAcross(shaders.draw(both, "--vertex", both), "both stages in one file");
    }

    @Test
    void eachChannelGetsTheTypeThatItsUseNeeds() throws IOException {
        Path file = shaders.write("toy.glsl", """
                void mainImage(out vec4 c, vec2 p) {
                    c = texture(iChannel0, vec3(p, 1.0)) * texture(iChannel1, p).a;
                    c *= texelFetch(iChannel2, ivec3(p, 31), 0).a * iChannelResolution[2].z / 32.0;
                }""");
        BufferedImage face = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        face.setRGB(0, 0, 0xFF3300);
        Path png = shaders.folder().resolve("face.png");
        ImageIO.write(face, "png", png.toFile());

        assertThat(shaders.colour(file, "--texture=iChannel0=" + png)).isEqualTo(ORANGE);
        assertThat(shaders.run(file).err())
                .contains("'iChannel0' is not set, so it reads a cube map", "'iChannel1' is not set, so it reads noise")
                .contains("'iChannel2' is not set, so it reads a volume");
    }

    @Test
    void includesAreFoundAsEnginesFindThem() throws IOException {
        shaders.write("pack/lib/green.glsl", "#pragma once\n#include \"a.glsl\"\nfloat green() { return a() + b(); }");
        shaders.write("pack/lib/a.glsl", """
                #ifndef A_GLSL
                #define A_GLSL
                #include "a.glsl"
                #import "Lib/b.glsllib"
                float a() { return 0.15; }
                #endif""");
        shaders.write("assets/Lib/b.glsllib", "float b() { return 0.05; }");
        shaders.write("pack/program/main.glsl", "#include \"..\\lib\\green.glsl\"\n#import \"Lib/b.glsllib\"\n" + MAIN);
        Path file = shaders.write("pack/world/a.fsh", """
                #version 120
                #extension GL_GOOGLE_include_directive : require
                #ifdef NEVER
                #include "missing.glsl"
                #include "/lib/green.glsl"
                #endif
                // #include "missing.glsl"
                #include "/lib/green.glsl" // and again below
                #include </program/main.glsl>""");
        assertThat(shaders.colour(file, "-I", shaders.folder().resolve("assets")))
                .isEqualTo(ORANGE);
    }

    @Test
    void forDirectivesAreUnrolled() throws IOException {
        Path file = shaders.write("a.frag", """
                float green() {
                    float sum = 0.0;
                #for i=1..4 ( #if $i != 2 $0 #endif )
                #for j=0..2 ( { $0 } )
                    sum += $i.0 * 0.025;
                #endfor
                #endfor
                    return sum;
                }
                """ + MAIN);
        assertThat(shaders.colour(file)).isEqualTo(ORANGE);
        assertThat(shaders.refusal(shaders.write("b.frag", "#for i=0..9999 ($0)\n".repeat(2) + "#endfor\n".repeat(2))))
                .contains("b.frag:1: error:", "limit of 4.00 MiB");
    }

    @Test
    void anIncludedFileMayAskForAnExtensionAfterCode() throws IOException {
        shaders.write("green.glsl", """
                #extension GL_ARB_shading_language_packing : require
                #ifdef NEVER
                #extension GL_NO_such_thing : require
                #endif
                float green() { return unpackUnorm4x8(0x33u).x; }""");
        Path file = shaders.write("a.frag", "#version 130\nuniform float early;\n#include <green.glsl>\n" + MAIN);
        assertThat(shaders.colour(file)).isEqualTo(ORANGE);
    }

    @Test
    void anErrorNamesTheFileAndLineThatItIsIn() throws IOException {
        Path inner = shaders.write("inner.glsl", "/* one\ntwo */\nfloat green() { return inside; }\n");
        Path file = shaders.write("a.frag", "#version 120\n#include \"inner.glsl\"\nfloat x = after;\n" + MAIN);
        assertThat(shaders.refusal(file, "-DA", "-DB"))
                .contains(inner + ":3: error: `inside'", file + ":3: error: `after'", "\n    float x = after;");

        shaders.write("inner.glsl", "\n#include \"a.frag\"");
        assertThat(shaders.refusal(file))
                .contains(inner + ":2: error: the includes form a cycle: " + file + " -> " + inner + " -> " + file);

        shaders.write("inner.glsl", "\n\n\n#include \"gone.glsl\"");
        assertThat(shaders.refusal(file)).contains(inner + ":4: error: cannot find 'gone.glsl'");
        assertThat(shaders.refusal(inner)).contains(inner + ":4: error: cannot find 'gone.glsl'");
    }

    @Test
    void aCharacterThatGlslLacksIsNamedWhereTheDriverReachesIt() throws IOException {
        String green = "#version 120\nfloat green() { return 0.2; }\n";
        Path minus = shaders.write("minus.frag", green + MAIN.replace("0.0", "\u22120.0"));
        Path stray = shaders.write("stray.frag", green + "\u00b7\n" + MAIN);
        Path unused = shaders.write("unused.frag", green + "#if 0\n\u00b7\n#endif\n#define DOT \u00b7\n" + MAIN);

        assertThat(shaders.refusal(minus)).contains(minus + ":3: error: ", "(U+2212) may stand only in a comment");
        assertThat(shaders.refusal(stray)).contains(stray + ":3: error: ", "(U+00B7)");
        assertThat(shaders.colour(unused)).isEqualTo(ORANGE);
    }

    @Test
    void aCallThatFitsNoOverloadIsOneError() throws IOException {
        Path file = shaders.write("toy.glsl", "void mainImage(out vec4 c, vec2 p) { c = texture(iChannel0); }");
        assertThat(shaders.refusal(file)).contains("no matching function").doesNotContain("sampler1D");
    }

    @Test
    void definesReachTheShaderAndAnUnusedOneIsNamed() throws IOException {
        Path file = shaders.write("a.frag", "#version 120\n#if ON == 1\n" + MAIN + "#endif");
        Object[] arguments = {file, "--define=ON", "-Dgreen()=0.9", "--define", "green()=max(0.1, 0.2)", "-DOFF"};

        assertThat(shaders.colour(arguments)).isEqualTo(ORANGE);
        assertThat(shaders.run(arguments).err()).containsOnlyOnce("no effect").contains("--define OFF has no effect");
    }

    @Test
    void theCommonTabComesFirstAndSeesTheInputs() throws IOException {
        Path common = shaders.write("Common.glsl", "\nfloat red() { return iResolution.x / 8.0; }");
        Path file = shaders.write("Image.glsl", """
                #if HW_PERFORMANCE == 1
                void mainImage(out vec4 c, vec2 p) { c = vec4(red(), 0.2, 0.0, 1.0); }
                #endif""");
        assertThat(shaders.colour(file, "--common", common)).isEqualTo(ORANGE);

        shaders.write("Common.glsl", "\nfloat red() { return oops; }");
        assertThat(shaders.refusal(file, "--common", common)).contains(common + ":2: error: `oops'");
    }

    /** Rounded, (u, v, 1, 1) is cyan at the top left and magenta at the bottom right. */
    private static void assertRunsAcross(BufferedImage image, String description) {
        assertThat(List.of(ShaderFolder.hex(image.getRGB(0, 0)), ShaderFolder.hex(image.getRGB(7, 3))))
                .as(description)
                .containsExactly("FF00FFFF", "FFFF00FF");
    }
}
