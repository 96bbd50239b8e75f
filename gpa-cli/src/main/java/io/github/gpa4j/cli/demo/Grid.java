package io.github.gpa4j.cli.demo;

import static org.lwjgl.opengl.GL11C.GL_FLOAT;
import static org.lwjgl.opengl.GL11C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL11C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL15C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL15C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL15C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL15C.glBufferData;
import static org.lwjgl.opengl.GL20C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL20C.glVertexAttribPointer;
import static org.lwjgl.opengl.GL30C.glBindVertexArray;
import static org.lwjgl.opengl.GL31C.glDrawElementsInstanced;

import io.github.gpa4j.cli.gl.GlObjects;
import java.util.stream.IntStream;

/**
 * A square of indexed triangles, which the vertex shader bends into shape.
 *
 * @param columns its cells across
 * @param rows its cells down
 */
record Grid(int columns, int rows) {
    int vertices() {
        return (columns + 1) * (rows + 1);
    }

    int triangles() {
        return 2 * columns * rows;
    }

    /** Returns each vertex's x and y, which run from (0, 0) to (1, 1). */
    float[] points() {
        int stride = columns + 1;
        float[] points = new float[2 * vertices()];
        for (int vertex = 0; vertex < vertices(); vertex++) {
            int row = vertex / stride;
            points[2 * vertex] = (float) (vertex % stride) / columns;
            points[2 * vertex + 1] = (float) row / rows;
        }
        return points;
    }

    int[] indices() {
        int stride = columns + 1;
        return IntStream.range(0, columns * rows)
                .map(cell -> cell / columns * stride + cell % columns)
                .flatMap(at -> IntStream.of(at, at + 1, at + stride + 1, at, at + stride + 1, at + stride))
                .toArray();
    }

    /** Returns a vertex array whose attribute 0 has the {@link #points}. */
    int upload(GlObjects objects) {
        int array = objects.vertexArray();
        objects.buffer(GL_ARRAY_BUFFER);
        glBufferData(GL_ARRAY_BUFFER, points(), GL_STATIC_DRAW);
        glVertexAttribPointer(0, 2, GL_FLOAT, false, 0, 0);
        glEnableVertexAttribArray(0);
        objects.buffer(GL_ELEMENT_ARRAY_BUFFER);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices(), GL_STATIC_DRAW);
        return array;
    }

    /** Draws instances of the grid from its vertex array. */
    void draw(int vertexArray, int instances) {
        glBindVertexArray(vertexArray);
        glDrawElementsInstanced(GL_TRIANGLES, 3 * triangles(), GL_UNSIGNED_INT, 0, instances);
    }
}
