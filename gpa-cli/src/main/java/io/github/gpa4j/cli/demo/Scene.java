package io.github.gpa4j.cli.demo;

import static org.lwjgl.opengl.GL11C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL11C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL11C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL11C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL11C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL11C.glBindTexture;
import static org.lwjgl.opengl.GL11C.glClear;
import static org.lwjgl.opengl.GL11C.glClearColor;
import static org.lwjgl.opengl.GL11C.glDrawArrays;
import static org.lwjgl.opengl.GL11C.glEnable;
import static org.lwjgl.opengl.GL11C.glTexParameteri;
import static org.lwjgl.opengl.GL13C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL13C.GL_TEXTURE1;
import static org.lwjgl.opengl.GL13C.glActiveTexture;
import static org.lwjgl.opengl.GL14C.GL_TEXTURE_COMPARE_MODE;
import static org.lwjgl.opengl.GL20C.glGetUniformLocation;
import static org.lwjgl.opengl.GL20C.glUniform1f;
import static org.lwjgl.opengl.GL20C.glUniform1i;
import static org.lwjgl.opengl.GL20C.glUseProgram;
import static org.lwjgl.opengl.GL30C.GL_COMPARE_REF_TO_TEXTURE;
import static org.lwjgl.opengl.GL30C.glBindVertexArray;

import io.github.gpa4j.cli.gl.GlObjects;
import io.github.gpa4j.cli.gl.Picture;
import io.github.gpa4j.cli.gl.Size;
import io.github.gpa4j.cli.gl.Target;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** Textured rings that cast shadows on a floor, with a post-process. */
final class Scene implements AutoCloseable {
    static final Size IMAGE = new Size(960, 540);
    static final Size SHADOW_MAP = new Size(1024, 1024);
    static final Grid RING = new Grid(40, 20);
    static final int RING_COUNT = 25;
    static final Grid FLOOR = new Grid(16, 16);

    private static final Size TEXTURE = new Size(256, 256);

    private final GlObjects objects = new GlObjects();
    private final Target shadowMap = objects.target(SHADOW_MAP, false, true);
    private final Target lit = objects.target(IMAGE, true, true);
    private final Target output = objects.target(IMAGE, true, false);
    private final int surface = objects.texture(Picture.of(TEXTURE, Scene::tile));
    private final int ring = RING.upload(objects);
    private final int floor = FLOOR.upload(objects);
    private final int noAttributes = objects.vertexArray();
    private final int depthProgram = objects.program(source("shape.vert"), source("depth.frag"));
    private final int litProgram = objects.program(source("shape.vert"), source("lit.frag"));
    private final int postProgram = objects.program(source("post.vert"), source("post.frag"));
    private final int isFloor = glGetUniformLocation(litProgram, "isFloor");

    Scene() {
        glUseProgram(depthProgram);
        glUniform1i(glGetUniformLocation(depthProgram, "fromLight"), 1);
        glUseProgram(litProgram);
        glUniform1f(glGetUniformLocation(litProgram, "aspect"), (float) IMAGE.width() / IMAGE.height());
        glUniform1i(glGetUniformLocation(litProgram, "shadows"), 1);
        glActiveTexture(GL_TEXTURE1);
        glBindTexture(GL_TEXTURE_2D, shadowMap.depth());
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        glActiveTexture(GL_TEXTURE0);
        glEnable(GL_CULL_FACE);
        // The output has no depth buffer, so the test passes there.
        glEnable(GL_DEPTH_TEST);
        glClearColor(0.25f, 0.32f, 0.45f, 1);
        GlObjects.checkErrors("setting up the scene");
    }

    /** Draws one part. Each relies on the state that the one before it leaves. */
    void draw(Part part) {
        switch (part) {
            case SHADOWS -> {
                shadowMap.bind();
                glClear(GL_DEPTH_BUFFER_BIT);
                glUseProgram(depthProgram);
                RING.draw(ring, RING_COUNT);
            }
            case RINGS -> {
                lit.bind();
                glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
                glUseProgram(litProgram);
                glBindTexture(GL_TEXTURE_2D, surface);
                glUniform1i(isFloor, 0);
                RING.draw(ring, RING_COUNT);
            }
            case FLOOR -> {
                glUniform1i(isFloor, 1);
                FLOOR.draw(floor, 1);
            }
            case POST -> {
                output.bind();
                glUseProgram(postProgram);
                glBindTexture(GL_TEXTURE_2D, lit.colour());
                glBindVertexArray(noAttributes);
                glDrawArrays(GL_TRIANGLES, 0, 3);
            }
        }
    }

    /** Returns the last frame. */
    Picture picture() {
        return output.read();
    }

    @Override
    public void close() {
        objects.close();
    }

    private static int tile(int x, int y) {
        boolean joint = x % 64 < 3 || y % 64 < 3;
        boolean light = (x / 64 + y / 64) % 2 == 0;
        return joint ? 0x605850FF : light ? 0xF4F0E8FF : 0xB8B0A4FF;
    }

    private static String source(String name) {
        try (InputStream in = Objects.requireNonNull(Scene.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
