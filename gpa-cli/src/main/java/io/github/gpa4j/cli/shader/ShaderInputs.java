package io.github.gpa4j.cli.shader;

import static org.lwjgl.opengl.GL20C.GL_SAMPLER_3D;
import static org.lwjgl.opengl.GL20C.glUseProgram;

import io.github.gpa4j.cli.gl.GlObjects;
import io.github.gpa4j.cli.gl.Picture;
import io.github.gpa4j.cli.gl.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The inputs of one program at one size: what the user gave, and a stand-in with a warning for everything else. */
final class ShaderInputs {
    private static final Pattern RESOLUTION = Pattern.compile("(?i)(?:i|u_?)?resolution");
    private static final int CHANNELS = 4;

    private final ShaderProgram program;
    private final Inputs inputs;
    private final Size size;
    private final Textures textures;
    private final Blocks blocks;
    private final List<String> warnings = new ArrayList<>();

    ShaderInputs(ShaderProgram program, Inputs inputs, Size size, GlObjects objects) {
        this.program = program;
        this.inputs = inputs;
        this.size = size;
        glUseProgram(program.id());
        textures = new Textures(program, inputs.textures(), size, objects, this::warn);
        blocks = new Blocks(program, size, objects, this::warn);
        for (Uniform uniform : program.uniforms()) {
            NumberType.of(uniform.type()).ifPresentOrElse(type -> set(uniform, type), () -> textures.add(uniform));
        }
    }

    void bind() {
        glUseProgram(program.id());
        textures.bind();
        blocks.bind();
    }

    Textures textures() {
        return textures;
    }

    List<String> warnings() {
        return warnings;
    }

    private void set(Uniform uniform, NumberType type) {
        String name = uniform.name();
        String given = inputs.uniforms().get(name);
        if (given != null) {
            type.set(uniform.location(), parse(uniform, type, given));
        } else if (RESOLUTION.matcher(name).matches() && type.columns() == 1 && type.rows() > 1) {
            type.set(uniform.location(), Arrays.copyOf(resolution(size), type.rows()));
        } else if (name.equals("iChannelResolution") && type.count() == 3) {
            type.set(uniform.location(), channelResolutions());
        } else if (program.sources().stream().noneMatch(source -> source.initialises(name))) {
            // A matrix of zeros would collapse the triangle, and nothing would be drawn.
            boolean matrix = type.columns() > 1;
            if (matrix) {
                type.set(uniform.location(), type.identities(uniform.length()));
            }
            warn("uniform '" + name + "' is not set, so it is " + (matrix ? "the identity" : "0")
                    + ". Set it with --uniform " + name + "=VALUE.");
        }
    }

    private double[] parse(Uniform uniform, NumberType type, String text) {
        try {
            double[] numbers = type.parse(text, uniform.array());
            if (numbers.length < uniform.length() * type.count()) {
                warn("uniform '" + uniform.name() + "' is set for only " + numbers.length / type.count() + " of its "
                        + uniform.length() + " elements.");
            }
            return Arrays.copyOf(numbers, Math.min(numbers.length, uniform.length() * type.count()));
        } catch (IllegalArgumentException fault) {
            throw new IllegalArgumentException(
                    "--uniform " + uniform.name() + "=" + text + ": " + fault.getMessage() + ".", fault);
        }
    }

    private double[] channelResolutions() {
        return IntStream.range(0, CHANNELS)
                .mapToObj(channel -> channelResolution("iChannel" + channel))
                .flatMapToDouble(DoubleStream::of)
                .toArray();
    }

    private double[] channelResolution(String name) {
        if (program.uniforms().stream().anyMatch(u -> u.name().equals(name) && u.type() == GL_SAMPLER_3D)) {
            return new double[] {Textures.VOLUME_SIDE, Textures.VOLUME_SIDE, Textures.VOLUME_SIDE};
        }
        Picture picture = inputs.textures().get(name);
        return resolution(picture == null ? Textures.NOISE_SIZE : picture.size());
    }

    /** The third number is the shape of a pixel. */
    private static double[] resolution(Size size) {
        return new double[] {size.width(), size.height(), 1};
    }

    private void warn(String warning) {
        warnings.add(program.file().path() + ": " + warning);
    }
}
