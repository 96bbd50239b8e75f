package io.github.gpa4j.agent.internal.experiments;

import org.lwjgl.opengl.GL11C;
import org.lwjgl.opengl.GL20C;
import org.lwjgl.opengl.GL21C;
import org.lwjgl.opengl.GL30C;
import org.lwjgl.opengl.GL32C;
import org.lwjgl.opengl.GL40C;
import org.lwjgl.system.MemoryStack;

/** Copies the value of one uniform from the game's program to the program in use. */
final class UniformCopy {
    private static final int LARGEST_VALUE_BYTES = 16 * Float.BYTES;

    private final int program;
    private final int from;
    private final int to;
    private final Reader reader;
    private final Writer writer;

    private UniformCopy(int program, int from, int to, Reader reader, Writer writer) {
        this.program = program;
        this.from = from;
        this.to = to;
        this.reader = reader;
        this.writer = writer;
    }

    /** Prepares to fill a uniform from the location {@code from} of the game's program. */
    static UniformCopy of(int program, int from, ActiveUniform uniform) throws NotApplicable {
        int type = isSampler(uniform.type()) ? GL11C.GL_INT : uniform.type();
        return new UniformCopy(program, from, uniform.location(), reader(type), writer(type, uniform.name()));
    }

    void copy() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long value = stack.nmalloc(Float.BYTES, LARGEST_VALUE_BYTES);
            reader.read(program, from, value);
            writer.write(to, 1, value);
        }
    }

    private static Reader reader(int type) {
        return switch (type) {
            case GL11C.GL_INT, GL20C.GL_INT_VEC2, GL20C.GL_INT_VEC3, GL20C.GL_INT_VEC4 -> GL20C::nglGetUniformiv;
            case GL11C.GL_UNSIGNED_INT,
                    GL30C.GL_UNSIGNED_INT_VEC2,
                    GL30C.GL_UNSIGNED_INT_VEC3,
                    GL30C.GL_UNSIGNED_INT_VEC4 -> GL30C::nglGetUniformuiv;
            default -> GL20C::nglGetUniformfv;
        };
    }

    private static Writer writer(int type, String name) throws NotApplicable {
        return switch (type) {
            case GL11C.GL_FLOAT, GL20C.GL_BOOL -> GL20C::nglUniform1fv;
            case GL20C.GL_FLOAT_VEC2, GL20C.GL_BOOL_VEC2 -> GL20C::nglUniform2fv;
            case GL20C.GL_FLOAT_VEC3, GL20C.GL_BOOL_VEC3 -> GL20C::nglUniform3fv;
            case GL20C.GL_FLOAT_VEC4, GL20C.GL_BOOL_VEC4 -> GL20C::nglUniform4fv;
            case GL11C.GL_INT -> GL20C::nglUniform1iv;
            case GL20C.GL_INT_VEC2 -> GL20C::nglUniform2iv;
            case GL20C.GL_INT_VEC3 -> GL20C::nglUniform3iv;
            case GL20C.GL_INT_VEC4 -> GL20C::nglUniform4iv;
            case GL11C.GL_UNSIGNED_INT -> GL30C::nglUniform1uiv;
            case GL30C.GL_UNSIGNED_INT_VEC2 -> GL30C::nglUniform2uiv;
            case GL30C.GL_UNSIGNED_INT_VEC3 -> GL30C::nglUniform3uiv;
            case GL30C.GL_UNSIGNED_INT_VEC4 -> GL30C::nglUniform4uiv;
            case GL20C.GL_FLOAT_MAT2 -> matrix(GL20C::nglUniformMatrix2fv);
            case GL20C.GL_FLOAT_MAT3 -> matrix(GL20C::nglUniformMatrix3fv);
            case GL20C.GL_FLOAT_MAT4 -> matrix(GL20C::nglUniformMatrix4fv);
            case GL21C.GL_FLOAT_MAT2x3 -> matrix(GL21C::nglUniformMatrix2x3fv);
            case GL21C.GL_FLOAT_MAT2x4 -> matrix(GL21C::nglUniformMatrix2x4fv);
            case GL21C.GL_FLOAT_MAT3x2 -> matrix(GL21C::nglUniformMatrix3x2fv);
            case GL21C.GL_FLOAT_MAT3x4 -> matrix(GL21C::nglUniformMatrix3x4fv);
            case GL21C.GL_FLOAT_MAT4x2 -> matrix(GL21C::nglUniformMatrix4x2fv);
            case GL21C.GL_FLOAT_MAT4x3 -> matrix(GL21C::nglUniformMatrix4x3fv);
            default -> throw new NotApplicable("its uniform " + name + " has a type that the agent cannot copy");
        };
    }

    private static Writer matrix(MatrixWriter writer) {
        return (location, count, value) -> writer.write(location, count, false, value);
    }

    /** GL numbers its sampler types in five runs. */
    private static boolean isSampler(int type) {
        return (type >= GL20C.GL_SAMPLER_1D && type <= GL32C.GL_SAMPLER_2D_RECT_SHADOW)
                || (type >= GL30C.GL_SAMPLER_1D_ARRAY && type <= GL30C.GL_SAMPLER_CUBE_SHADOW)
                || (type >= GL30C.GL_INT_SAMPLER_1D && type <= GL32C.GL_UNSIGNED_INT_SAMPLER_BUFFER)
                || (type >= GL40C.GL_SAMPLER_CUBE_MAP_ARRAY && type <= GL40C.GL_UNSIGNED_INT_SAMPLER_CUBE_MAP_ARRAY)
                || (type >= GL32C.GL_SAMPLER_2D_MULTISAMPLE
                        && type <= GL32C.GL_UNSIGNED_INT_SAMPLER_2D_MULTISAMPLE_ARRAY);
    }

    private interface Reader {
        void read(int program, int location, long value);
    }

    private interface Writer {
        void write(int location, int count, long value);
    }

    private interface MatrixWriter {
        void write(int location, int count, boolean transpose, long value);
    }
}
