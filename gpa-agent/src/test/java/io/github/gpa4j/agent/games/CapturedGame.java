package io.github.gpa4j.agent.games;

import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL43;

/** Makes one call of each kind in every frame, and draws with a program that was loaded as a binary. */
public final class CapturedGame {
    private CapturedGame() {}

    public static void main(String[] args) {
        try (Stage stage = new Stage()) {
            int lit = PassGame.program("light");
            GL43.glObjectLabel(GL43.GL_PROGRAM, lit, "lit \"wäter\"");
            GL43.glUseProgram(lit);
            GL43.glUniform1i(GL43.glGetUniformLocation(lit, "image"), 3);
            GL43.glActiveTexture(GL43.GL_TEXTURE3);
            PassGame.texture(8);
            GL43.glActiveTexture(GL43.GL_TEXTURE1);
            int compute = GL43.glCreateProgram();
            PassGame.shader(
                    compute, GL43.GL_COMPUTE_SHADER, "#version 430\nlayout(local_size_x = 1) in; void main() {}");
            GL43.glLinkProgram(compute);
            int binary = copy(lit);
            int framebuffer = PassGame.framebuffer(16);
            stage.play(6, frame -> render(lit, compute, binary, framebuffer));
            int unit = GL43.glGetInteger(GL43.GL_ACTIVE_TEXTURE) - GL43.GL_TEXTURE0;
            System.out.println("unit " + unit + ", error " + GL43.glGetError());
        }
    }

    private static void render(int lit, int compute, int binary, int framebuffer) {
        GL43.glClear(GL43.GL_COLOR_BUFFER_BIT);
        GL43.glUseProgram(compute);
        GL43.glDispatchCompute(1, 1, 1);
        GL43.glUseProgram(lit);
        GL43.glEnable(GL43.GL_BLEND);
        GL43.glBlendFunc(GL43.GL_ONE, GL43.GL_ONE_MINUS_SRC_ALPHA);
        GL43.glEnable(GL43.GL_DEPTH_TEST);
        GL43.glDrawArrays(GL43.GL_TRIANGLES, 0, 3);
        GL43.glDisable(GL43.GL_BLEND);
        GL43.glUseProgram(binary);
        GL43.glDrawArrays(GL43.GL_TRIANGLES, 0, 3);
        GL43.glBindFramebuffer(GL43.GL_DRAW_FRAMEBUFFER, framebuffer);
        GL43.glBlitFramebuffer(0, 0, 8, 8, 0, 0, 8, 8, GL43.GL_COLOR_BUFFER_BIT, GL43.GL_NEAREST);
        GL43.glBindFramebuffer(GL43.GL_DRAW_FRAMEBUFFER, 0);
    }

    private static int copy(int program) {
        ByteBuffer bytes = BufferUtils.createByteBuffer(GL43.glGetProgrami(program, GL43.GL_PROGRAM_BINARY_LENGTH));
        int[] format = new int[1];
        GL43.glGetProgramBinary(program, null, format, bytes);
        int copy = GL43.glCreateProgram();
        GL43.glProgramBinary(copy, format[0], bytes);
        return copy;
    }
}
