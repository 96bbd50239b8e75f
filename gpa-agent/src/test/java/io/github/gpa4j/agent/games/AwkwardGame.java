package io.github.gpa4j.agent.games;

import org.lwjgl.opengl.GL46;
import org.lwjgl.opengl.KHRTextureCompressionASTCLDR;

/** Uses the parts of GL whose effects cannot be read off one call, and prints what it gets back. */
public final class AwkwardGame {
    private AwkwardGame() {}

    public static void main(String[] args) {
        try (Display display = Display.open("egl")) {
            vertexArrayThatGoes();
            restarts();
            packedVertices();
            GL46.glBindTexture(GL46.GL_TEXTURE_2D, GL46.glGenTextures());
            GL46.glTexStorage2D(
                    GL46.GL_TEXTURE_2D, 1, KHRTextureCompressionASTCLDR.GL_COMPRESSED_RGBA_ASTC_8x5_KHR, 64, 64);
            System.out.println("error " + GL46.glGetError());
            for (int frame = 0; frame < 4; frame++) {
                System.out.println("primitives " + ownQuery(GL46.GL_PRIMITIVES_SUBMITTED) + ", any samples "
                        + ownQuery(GL46.GL_ANY_SAMPLES_PASSED) + ", error " + GL46.glGetError());
                display.swap().run();
            }
        }
    }

    /** Leaves the first buffer bound, with 400 bytes, and the second with 100. */
    private static void vertexArrayThatGoes() {
        GL46.glBindBuffer(GL46.GL_ELEMENT_ARRAY_BUFFER, GL46.glGenBuffers());
        int array = GL46.glGenVertexArrays();
        GL46.glBindVertexArray(array);
        GL46.glBindBuffer(GL46.GL_ELEMENT_ARRAY_BUFFER, GL46.glGenBuffers());
        GL46.glBufferData(GL46.GL_ELEMENT_ARRAY_BUFFER, new int[25], GL46.GL_STATIC_DRAW);
        GL46.glDeleteVertexArrays(array);
        int[] indices = new int[100];
        indices[3] = -1;
        GL46.glBufferData(GL46.GL_ELEMENT_ARRAY_BUFFER, indices, GL46.GL_STATIC_DRAW);
    }

    private static void restarts() {
        GL46.glEnable(GL46.GL_PRIMITIVE_RESTART_FIXED_INDEX);
        GL46.glDisable(GL46.GL_PRIMITIVE_RESTART);
        GL46.glDrawElements(GL46.GL_TRIANGLE_STRIP, 7, GL46.GL_UNSIGNED_INT, 0);
        GL46.glDrawArrays(GL46.GL_TRIANGLE_FAN, 0, 7);
        GL46.glDrawElements(GL46.GL_LINES, 2, GL46.GL_UNSIGNED_INT, 0);
        GL46.glDisable(GL46.GL_PRIMITIVE_RESTART_FIXED_INDEX);
        GL46.glDrawElements(GL46.GL_LINE_STRIP, 3, GL46.GL_UNSIGNED_INT, 0);
    }

    private static void packedVertices() {
        GL46.glBegin(GL46.GL_POINTS);
        GL46.glVertex2f(0, 0);
        GL46.glVertexP2ui(GL46.GL_INT_2_10_10_10_REV, 0);
        GL46.glEnd();
    }

    /** Puts a query round two triangles that cover no pixel, after other work. */
    private static int ownQuery(int target) {
        int query = GL46.glGenQueries();
        GL46.glDrawArrays(GL46.GL_TRIANGLES, 0, 3);
        GL46.glBeginQuery(target, query);
        GL46.glDrawArrays(GL46.GL_TRIANGLES, 0, 6);
        GL46.glEndQuery(target);
        return GL46.glGetQueryObjecti(query, GL46.GL_QUERY_RESULT);
    }
}
