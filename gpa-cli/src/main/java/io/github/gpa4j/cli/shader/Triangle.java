package io.github.gpa4j.cli.shader;

import static org.lwjgl.opengl.GL11C.GL_FLOAT;
import static org.lwjgl.opengl.GL15C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL15C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL15C.glBufferData;
import static org.lwjgl.opengl.GL20C.GL_ACTIVE_ATTRIBUTES;
import static org.lwjgl.opengl.GL20C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL20C.glGetActiveAttrib;
import static org.lwjgl.opengl.GL20C.glGetAttribLocation;
import static org.lwjgl.opengl.GL20C.glGetProgrami;
import static org.lwjgl.opengl.GL20C.glVertexAttribPointer;

import io.github.gpa4j.cli.gl.GlObjects;
import io.github.gpa4j.cli.gl.OffscreenContext;
import java.nio.IntBuffer;
import java.util.Locale;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL13;

/** The vertices of one triangle that covers the image, laid out for whatever attributes a program has. */
final class Triangle {
    private static final float[] POSITIONS = {-1, -1, 3, -1, -1, 3};
    private static final float[] COORDINATES = {0, 0, 2, 0, 0, 2};
    private static final float[] WHITE = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
    private static final float[] FACING = {0, 0, 1, 0, 0, 1, 0, 0, 1};

    private Triangle() {}

    /** Returns a vertex array. An attribute's name decides what it gets, and any other name gets the position. */
    static int vertexArray(ShaderProgram program, GlObjects objects) {
        int array = objects.vertexArray();
        IntBuffer length = BufferUtils.createIntBuffer(1);
        IntBuffer type = BufferUtils.createIntBuffer(1);
        for (int index = 0; index < glGetProgrami(program.id(), GL_ACTIVE_ATTRIBUTES); index++) {
            String name = glGetActiveAttrib(program.id(), index, length, type);
            int location = glGetAttribLocation(program.id(), name);
            boolean floats = NumberType.of(type.get(0))
                    .filter(number -> number.scalar() == NumberType.Scalar.FLOAT && number.columns() == 1)
                    .isPresent();
            if (location >= 0 && floats) {
                float[] values = valuesFor(name.toLowerCase(Locale.ROOT));
                objects.buffer(GL_ARRAY_BUFFER);
                glBufferData(GL_ARRAY_BUFFER, values, GL_STATIC_DRAW);
                glVertexAttribPointer(location, values.length / 3, GL_FLOAT, false, 0, 0);
                glEnableVertexAttribArray(location);
            }
        }
        if (OffscreenContext.hasCompatibilityProfile()
                && program.sources().stream().anyMatch(Triangle::readsBuiltIns)) {
            feedBuiltIns(objects);
        }
        return array;
    }

    private static boolean readsBuiltIns(ShaderFile file) {
        return file.needsCompatibilityProfile() && file.mentions("gl_Vertex|ftransform|gl_MultiTexCoord\\d");
    }

    /** {@code gl_Color} is white and {@code gl_Normal} is +z already. */
    private static void feedBuiltIns(GlObjects objects) {
        objects.buffer(GL_ARRAY_BUFFER);
        glBufferData(GL_ARRAY_BUFFER, POSITIONS, GL_STATIC_DRAW);
        GL11.glVertexPointer(2, GL_FLOAT, 0, 0);
        GL11.glEnableClientState(GL11.GL_VERTEX_ARRAY);
        objects.buffer(GL_ARRAY_BUFFER);
        glBufferData(GL_ARRAY_BUFFER, COORDINATES, GL_STATIC_DRAW);
        for (int unit = 0; unit < DefaultVertexShader.TEXTURE_COORDINATES; unit++) {
            GL13.glClientActiveTexture(GL13.GL_TEXTURE0 + unit);
            GL11.glTexCoordPointer(2, GL_FLOAT, 0, 0);
            GL11.glEnableClientState(GL11.GL_TEXTURE_COORD_ARRAY);
        }
    }

    private static float[] valuesFor(String name) {
        if (name.contains("uv") || name.replace("vertex", "").contains("tex")) {
            return COORDINATES;
        }
        if (name.contains("col")) {
            return WHITE;
        }
        return name.contains("norm") ? FACING : POSITIONS;
    }
}
