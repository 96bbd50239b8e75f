package io.github.gpa4j.checks;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

class LwjglLinkageTest {
    @Test
    void namesWhatAVersionLacksAndNothingElse() {
        ClassWriter caller = new ClassWriter(0);
        caller.visit(Opcodes.V17, 0, "Caller", null, "java/lang/Object", null);
        MethodVisitor code = caller.visitMethod(Opcodes.ACC_STATIC, "call", "(Lorg/lwjgl/Gone;)V", null, null);
        code.visitMethodInsn(Opcodes.INVOKESTATIC, "org/lwjgl/opengl/GL33C", "glFlush", "()V", false);
        code.visitMethodInsn(Opcodes.INVOKESTATIC, "org/lwjgl/opengl/GL33C", "glFlush", "(I)V", false);
        code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, "org/lwjgl/opengl/GL33C", "glFinish", "()V", false);
        code.visitFieldInsn(Opcodes.GETFIELD, "org/lwjgl/opengl/GLCapabilities", "OpenGL33", "Z");
        code.visitFieldInsn(Opcodes.GETFIELD, "org/lwjgl/opengl/GLCapabilities", "OpenGL99", "Z");
        LwjglLinkage linkage = new LwjglLinkage();

        linkage.add(new ClassReader(caller.toByteArray()));

        assertThat(linkage.absentFrom(getClass().getClassLoader()))
                .containsExactly(
                        "org/lwjgl/Gone",
                        "org/lwjgl/opengl/GL33C.glFlush (I)V",
                        "org/lwjgl/opengl/GL33C.glFinish ()V",
                        "org/lwjgl/opengl/GLCapabilities.OpenGL99 Z");
    }
}
