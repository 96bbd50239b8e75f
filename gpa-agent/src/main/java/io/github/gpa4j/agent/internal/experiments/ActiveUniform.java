package io.github.gpa4j.agent.internal.experiments;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.opengl.GL20C;
import org.lwjgl.system.MemoryStack;

/** A uniform of a linked program that is outside any block, or one element of an array of them. */
record ActiveUniform(String name, int type, int location) {
    static List<ActiveUniform> of(int program) {
        List<ActiveUniform> uniforms = new ArrayList<>();
        int count = GL20C.glGetProgrami(program, GL20C.GL_ACTIVE_UNIFORMS);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer size = stack.mallocInt(1);
            IntBuffer type = stack.mallocInt(1);
            for (int index = 0; index < count; index++) {
                String name = GL20C.glGetActiveUniform(program, index, size, type);
                // Members of blocks and built-in state have no location.
                int elements = GL20C.glGetUniformLocation(program, name) < 0 ? 0 : size.get(0);
                for (int i = 0; i < elements; i++) {
                    String element = elements == 1 ? name : name.replaceFirst("\\[0]$", "") + "[" + i + "]";
                    uniforms.add(new ActiveUniform(element, type.get(0), GL20C.glGetUniformLocation(program, element)));
                }
            }
        }
        uniforms.removeIf(uniform -> uniform.location < 0);
        return uniforms;
    }
}
