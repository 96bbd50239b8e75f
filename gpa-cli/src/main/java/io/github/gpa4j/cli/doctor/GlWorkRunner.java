package io.github.gpa4j.cli.doctor;

import static org.lwjgl.opengl.GL11C.GL_BLEND;
import static org.lwjgl.opengl.GL11C.GL_ONE;
import static org.lwjgl.opengl.GL11C.GL_RGBA;
import static org.lwjgl.opengl.GL11C.GL_RGBA8;
import static org.lwjgl.opengl.GL11C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL11C.glBlendFunc;
import static org.lwjgl.opengl.GL11C.glDisable;
import static org.lwjgl.opengl.GL11C.glDrawArrays;
import static org.lwjgl.opengl.GL11C.glEnable;
import static org.lwjgl.opengl.GL11C.glFinish;
import static org.lwjgl.opengl.GL15C.GL_WRITE_ONLY;
import static org.lwjgl.opengl.GL20C.glUseProgram;
import static org.lwjgl.opengl.GL40C.GL_PATCHES;
import static org.lwjgl.opengl.GL42C.glBindImageTexture;
import static org.lwjgl.opengl.GL43C.glDispatchCompute;

import io.github.gpa4j.cli.gl.GlObjects;
import io.github.gpa4j.cli.gl.ShaderStage;
import io.github.gpa4j.cli.gl.Size;
import io.github.gpa4j.cli.gl.Target;
import java.util.Map;
import java.util.function.IntConsumer;
import org.lwjgl.opengl.GL;

/** Runs work on the current GL context. */
final class GlWorkRunner implements WorkRunner {
    private final GlObjects objects = new GlObjects();

    GlWorkRunner() {
        objects.vertexArray();
    }

    @Override
    public boolean has(ShaderStage stage) {
        return switch (stage) {
            case TESS_CONTROL, TESS_EVALUATION -> GL.getCapabilities().OpenGL40;
            case COMPUTE -> GL.getCapabilities().OpenGL43;
            default -> true;
        };
    }

    @Override
    public Runnable draw(Size size, int vertices, Map<ShaderStage, String> shaders) {
        Target target = objects.target(size, true, false);
        int program = program(shaders);
        int mode = shaders.containsKey(ShaderStage.TESS_CONTROL) ? GL_PATCHES : GL_TRIANGLES;
        return () -> {
            target.bind();
            glUseProgram(program);
            glDrawArrays(mode, 0, vertices);
        };
    }

    @Override
    public IntConsumer blendedDraws(Size size, Map<ShaderStage, String> shaders) {
        Target target = objects.target(size, true, false);
        int program = program(shaders);
        return draws -> {
            target.bind();
            glUseProgram(program);
            glEnable(GL_BLEND);
            glBlendFunc(GL_ONE, GL_ONE);
            for (int i = 0; i < draws; i++) {
                glDrawArrays(GL_TRIANGLES, 0, 3);
            }
            glDisable(GL_BLEND);
        };
    }

    @Override
    public Runnable dispatch(Size image, int groups, String shader) {
        glBindImageTexture(0, objects.texture(image, GL_RGBA8, GL_RGBA, null), 0, false, 0, GL_WRITE_ONLY, GL_RGBA8);
        int program = program(Map.of(ShaderStage.COMPUTE, shader));
        return () -> {
            glUseProgram(program);
            glDispatchCompute(groups, 1, 1);
        };
    }

    private int program(Map<ShaderStage, String> shaders) {
        return objects.program(shaders.entrySet().stream()
                .mapToInt(shader -> objects.shader(shader.getKey().glType(), shader.getValue()))
                .toArray());
    }

    @Override
    public void finish() {
        glFinish();
        GlObjects.checkErrors("running known work");
    }

    @Override
    public void close() {
        objects.close();
    }
}
