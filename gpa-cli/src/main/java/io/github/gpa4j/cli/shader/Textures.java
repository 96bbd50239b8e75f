package io.github.gpa4j.cli.shader;

import static org.lwjgl.opengl.GL11C.GL_DOUBLE;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL11C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL11C.glBindTexture;
import static org.lwjgl.opengl.GL11C.glGetTexImage;
import static org.lwjgl.opengl.GL12C.GL_TEXTURE_3D;
import static org.lwjgl.opengl.GL13C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL13C.GL_TEXTURE_CUBE_MAP;
import static org.lwjgl.opengl.GL13C.glActiveTexture;
import static org.lwjgl.opengl.GL15C.GL_READ_WRITE;
import static org.lwjgl.opengl.GL20C.GL_SAMPLER_2D;
import static org.lwjgl.opengl.GL20C.GL_SAMPLER_3D;
import static org.lwjgl.opengl.GL20C.GL_SAMPLER_CUBE;
import static org.lwjgl.opengl.GL20C.glUniform1iv;
import static org.lwjgl.opengl.GL40C.GL_DOUBLE_MAT2;
import static org.lwjgl.opengl.GL40C.GL_DOUBLE_MAT4x3;
import static org.lwjgl.opengl.GL40C.GL_DOUBLE_VEC2;
import static org.lwjgl.opengl.GL40C.GL_DOUBLE_VEC4;
import static org.lwjgl.opengl.GL42C.GL_IMAGE_2D;
import static org.lwjgl.opengl.GL42C.GL_INT_IMAGE_2D;
import static org.lwjgl.opengl.GL42C.GL_TEXTURE_UPDATE_BARRIER_BIT;
import static org.lwjgl.opengl.GL42C.GL_UNSIGNED_INT_IMAGE_2D;
import static org.lwjgl.opengl.GL42C.glBindImageTexture;
import static org.lwjgl.opengl.GL42C.glMemoryBarrier;

import io.github.gpa4j.cli.gl.GlObjects;
import io.github.gpa4j.cli.gl.Picture;
import io.github.gpa4j.cli.gl.Size;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The samplers and images of one program. Each gets a unit of its own, whatever binding the shader asks for. */
final class Textures {
    static final Size NOISE_SIZE = new Size(256, 256);
    static final int VOLUME_SIDE = 32;

    private final ShaderProgram program;
    private final Map<String, Picture> given;
    private final Size size;
    private final GlObjects objects;
    private final Consumer<String> warn;
    private final List<Sampled> sampled = new ArrayList<>();
    private final List<Image> images = new ArrayList<>();

    Textures(ShaderProgram program, Map<String, Picture> given, Size size, GlObjects objects, Consumer<String> warn) {
        this.program = program;
        this.given = given;
        this.size = size;
        this.objects = objects;
        this.warn = warn;
    }

    /** Gives a uniform of the program in use its textures. */
    void add(Uniform uniform) {
        if (uniform.location() < 0 || isDouble(uniform.type())) {
            throw new IllegalArgumentException(program.file().path() + ": gpa shader cannot supply the uniform '"
                    + uniform.name() + "': atomic counters and doubles are not supported.");
        }
        int[] units = new int[uniform.length()];
        for (int i = 0; i < units.length; i++) {
            String name = uniform.element(i);
            Picture picture = given.getOrDefault(name, given.get(uniform.name()));
            if (uniform.image()) {
                units[i] = images.size();
                images.add(image(uniform, name, picture));
            } else {
                units[i] = sampled.size();
                sampled.add(sampler(uniform, name, picture));
            }
        }
        glUniform1iv(uniform.location(), units);
    }

    void bind() {
        for (int unit = 0; unit < sampled.size(); unit++) {
            glActiveTexture(GL_TEXTURE0 + unit);
            glBindTexture(sampled.get(unit).target(), sampled.get(unit).texture());
        }
        for (int unit = 0; unit < images.size(); unit++) {
            Image image = images.get(unit);
            glBindImageTexture(
                    unit,
                    image.texture(),
                    0,
                    false,
                    0,
                    GL_READ_WRITE,
                    image.format().id());
        }
    }

    /** Returns whether {@link #readOutput} has anything to read. */
    boolean hasOutput() {
        return images.stream().anyMatch(Image::output);
    }

    /** Reads the image that the shader writes, preferring one that no file filled. */
    Picture readOutput() {
        Image image = images.stream()
                .filter(Image::output)
                .min(Comparator.comparing(Image::fromFile))
                .orElseThrow();
        Picture picture = new Picture(image.size());
        glMemoryBarrier(GL_TEXTURE_UPDATE_BARRIER_BIT);
        glBindTexture(GL_TEXTURE_2D, image.texture());
        glGetTexImage(GL_TEXTURE_2D, 0, image.format().transfer(), GL_UNSIGNED_BYTE, picture.rgba());
        if (image.format().integer() && !image.format().hasAlpha()) {
            // GL fills in an alpha of 1, which as a byte is all but invisible.
            ByteBuffer bytes = picture.rgba();
            IntStream.range(0, bytes.limit() / 4).forEach(pixel -> bytes.put(4 * pixel + 3, (byte) 0xFF));
        }
        return picture;
    }

    /** A sampler that is not set reads noise, since an empty one never touches memory and flatters the shader. */
    private Sampled sampler(Uniform uniform, String name, @Nullable Picture picture) {
        if (uniform.type() == GL_SAMPLER_2D) {
            return new Sampled(GL_TEXTURE_2D, objects.texture(orNoise(name, picture, "noise")));
        }
        if (uniform.type() == GL_SAMPLER_CUBE) {
            Picture face = orNoise(name, picture, "a cube map of noise");
            if (face.size().width() != face.size().height()) {
                throw new IllegalArgumentException(
                        "--texture " + name + ": in " + program.file().path()
                                + " that is a cube map, so give a square image, not one of " + face.size() + ".");
            }
            return new Sampled(GL_TEXTURE_CUBE_MAP, objects.cubeMap(face));
        }
        refusePicture(name, picture, "sampler2D or samplerCube");
        if (uniform.type() == GL_SAMPLER_3D) {
            warn.accept("sampler '" + name + "' is not set, so it reads a volume of noise.");
            Picture slices = noise(new Size(VOLUME_SIDE, VOLUME_SIDE * VOLUME_SIDE));
            return new Sampled(GL_TEXTURE_3D, objects.volume(slices));
        }
        warn.accept(
                "sampler '" + name + "' is not set, so it reads black. Only a sampler2D or samplerCube can be set.");
        return new Sampled(GL_TEXTURE_2D, 0);
    }

    private Picture orNoise(String name, @Nullable Picture picture, String standIn) {
        if (picture != null) {
            return picture;
        }
        warn.accept("sampler '" + name + "' is not set, so it reads " + standIn + ". Set it with --texture " + name
                + "=image.png.");
        return noise(NOISE_SIZE);
    }

    private static Picture noise(Size size) {
        SplittableRandom random = new SplittableRandom(1);
        return Picture.of(size, (x, y) -> random.nextInt() | 0xFF);
    }

    private Image image(Uniform uniform, String name, @Nullable Picture picture) {
        String declaration = program.declaration(uniform.name()).orElse("");
        ImageFormat format = ImageFormat.declaredIn(declaration, uniform.type());
        if (!Set.of(GL_IMAGE_2D, GL_INT_IMAGE_2D, GL_UNSIGNED_INT_IMAGE_2D).contains(uniform.type())) {
            refusePicture(name, picture, "two-dimensional image");
            warn.accept("image '" + name + "' is not two-dimensional, so it has no storage and costs nothing.");
            return new Image(0, format, size, false, false);
        }
        boolean readOnly = declaration.matches(".*\\breadonly\\b.*");
        if (readOnly && picture == null) {
            warn.accept(
                    "image '" + name + "' is not set, so it reads 0. Set it with --texture " + name + "=image.png.");
        }
        Picture content = picture == null ? new Picture(size) : picture;
        int texture = objects.texture(content.size(), format.id(), format.transfer(), content.rgba());
        return new Image(texture, format, content.size(), !readOnly, picture != null);
    }

    private void refusePicture(String name, @Nullable Picture picture, String wanted) {
        if (picture != null) {
            throw new IllegalArgumentException(
                    "--texture " + name + ": in " + program.file().path() + " that is not a " + wanted + ".");
        }
    }

    private static boolean isDouble(int type) {
        return type == GL_DOUBLE
                || (type >= GL_DOUBLE_VEC2 && type <= GL_DOUBLE_VEC4)
                || (type >= GL_DOUBLE_MAT2 && type <= GL_DOUBLE_MAT4x3);
    }

    private record Sampled(int target, int texture) {}

    private record Image(int texture, ImageFormat format, Size size, boolean output, boolean fromFile) {}
}
