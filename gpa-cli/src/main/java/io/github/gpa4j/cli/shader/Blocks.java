package io.github.gpa4j.cli.shader;

import static org.lwjgl.opengl.GL11C.GL_RED;
import static org.lwjgl.opengl.GL11C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL15C.GL_DYNAMIC_COPY;
import static org.lwjgl.opengl.GL15C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL15C.glBufferData;
import static org.lwjgl.opengl.GL20C.glGetProgrami;
import static org.lwjgl.opengl.GL30C.GL_R8;
import static org.lwjgl.opengl.GL30C.glBindBufferBase;
import static org.lwjgl.opengl.GL31C.GL_ACTIVE_UNIFORM_BLOCKS;
import static org.lwjgl.opengl.GL31C.GL_UNIFORM_BLOCK_DATA_SIZE;
import static org.lwjgl.opengl.GL31C.GL_UNIFORM_BUFFER;
import static org.lwjgl.opengl.GL31C.glGetActiveUniformBlockName;
import static org.lwjgl.opengl.GL31C.glGetActiveUniformBlocki;
import static org.lwjgl.opengl.GL31C.glUniformBlockBinding;
import static org.lwjgl.opengl.GL32C.glGetInteger64;
import static org.lwjgl.opengl.GL43C.GL_ACTIVE_RESOURCES;
import static org.lwjgl.opengl.GL43C.GL_ARRAY_SIZE;
import static org.lwjgl.opengl.GL43C.GL_ARRAY_STRIDE;
import static org.lwjgl.opengl.GL43C.GL_BLOCK_INDEX;
import static org.lwjgl.opengl.GL43C.GL_BUFFER_DATA_SIZE;
import static org.lwjgl.opengl.GL43C.GL_BUFFER_VARIABLE;
import static org.lwjgl.opengl.GL43C.GL_MAX_SHADER_STORAGE_BLOCK_SIZE;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BLOCK;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER;
import static org.lwjgl.opengl.GL43C.GL_TOP_LEVEL_ARRAY_SIZE;
import static org.lwjgl.opengl.GL43C.GL_TOP_LEVEL_ARRAY_STRIDE;
import static org.lwjgl.opengl.GL43C.glClearBufferData;
import static org.lwjgl.opengl.GL43C.glGetProgramInterfacei;
import static org.lwjgl.opengl.GL43C.glGetProgramResourceName;
import static org.lwjgl.opengl.GL43C.glGetProgramResourceiv;
import static org.lwjgl.opengl.GL43C.glShaderStorageBlockBinding;

import io.github.gpa4j.Unit;
import io.github.gpa4j.cli.gl.GlObjects;
import io.github.gpa4j.cli.gl.Size;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.lwjgl.opengl.GL;

/** Buffers of zeros behind a program's uniform and storage blocks, without which using one is undefined. */
final class Blocks {
    /** The last work groups of a dispatch reach past the size, by less than the largest group. */
    private static final long SPARE_ELEMENTS = 2048;

    private final List<Integer> uniformBuffers = new ArrayList<>();
    private final List<Integer> storageBuffers = new ArrayList<>();

    Blocks(ShaderProgram program, Size size, GlObjects objects, Consumer<String> warn) {
        int id = program.id();
        for (int block = 0; block < glGetProgrami(id, GL_ACTIVE_UNIFORM_BLOCKS); block++) {
            glUniformBlockBinding(id, block, block);
            uniformBuffers.add(objects.buffer(GL_UNIFORM_BUFFER));
            int bytes = glGetActiveUniformBlocki(id, block, GL_UNIFORM_BLOCK_DATA_SIZE);
            glBufferData(GL_UNIFORM_BUFFER, new int[(bytes + 3) / Integer.BYTES], GL_STATIC_DRAW);
            warn.accept("uniform block '" + glGetActiveUniformBlockName(id, block) + "' is not set, so it is all 0.");
        }
        int storageBlocks = GL.getCapabilities().OpenGL43
                ? glGetProgramInterfacei(id, GL_SHADER_STORAGE_BLOCK, GL_ACTIVE_RESOURCES)
                : 0;
        for (int block = 0; block < storageBlocks; block++) {
            glShaderStorageBlockBinding(id, block, block);
            storageBuffers.add(objects.buffer(GL_SHADER_STORAGE_BUFFER));
            String name = glGetProgramResourceName(id, GL_SHADER_STORAGE_BLOCK, block);
            glBufferData(GL_SHADER_STORAGE_BUFFER, storageBytes(program, block, name, size), GL_DYNAMIC_COPY);
            glClearBufferData(GL_SHADER_STORAGE_BUFFER, GL_R8, GL_RED, GL_UNSIGNED_BYTE, (ByteBuffer) null);
            warn.accept("buffer '" + name + "' is not set, so it starts as all 0.");
        }
    }

    void bind() {
        for (int block = 0; block < uniformBuffers.size(); block++) {
            glBindBufferBase(GL_UNIFORM_BUFFER, block, uniformBuffers.get(block));
        }
        for (int block = 0; block < storageBuffers.size(); block++) {
            glBindBufferBase(GL_SHADER_STORAGE_BUFFER, block, storageBuffers.get(block));
        }
    }

    /** An array with no length gets an element for each pixel. */
    private static long storageBytes(ShaderProgram program, int block, String name, Size size) {
        int id = program.id();
        int stride = 0;
        for (int member = 0; member < glGetProgramInterfacei(id, GL_BUFFER_VARIABLE, GL_ACTIVE_RESOURCES); member++) {
            if (property(id, GL_BUFFER_VARIABLE, member, GL_BLOCK_INDEX) != block) {
                continue;
            }
            // Drivers differ on whether an array of plain numbers counts as a top-level one.
            if (property(id, GL_BUFFER_VARIABLE, member, GL_ARRAY_SIZE) == 0) {
                stride = Math.max(stride, property(id, GL_BUFFER_VARIABLE, member, GL_ARRAY_STRIDE));
            }
            if (property(id, GL_BUFFER_VARIABLE, member, GL_TOP_LEVEL_ARRAY_SIZE) == 0) {
                stride = Math.max(stride, property(id, GL_BUFFER_VARIABLE, member, GL_TOP_LEVEL_ARRAY_STRIDE));
            }
        }
        long bytes = property(id, GL_SHADER_STORAGE_BLOCK, block, GL_BUFFER_DATA_SIZE)
                + stride * (size.pixels() + SPARE_ELEMENTS);
        long most = glGetInteger64(GL_MAX_SHADER_STORAGE_BLOCK_SIZE);
        if (bytes > most) {
            throw new IllegalArgumentException(program.file().path() + ": at " + size + " the buffer '" + name
                    + "' needs " + Unit.BYTES.format((double) bytes) + ", and this GPU allows "
                    + Unit.BYTES.format((double) most) + ". Give a smaller --size.");
        }
        return bytes;
    }

    /** Returns one property of one of a program's resources. */
    static int property(int program, int kind, int index, int property) {
        int[] value = new int[1];
        glGetProgramResourceiv(program, kind, index, new int[] {property}, null, value);
        return value[0];
    }
}
