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
import static org.lwjgl.opengl.GL11C.glFinish;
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

import io.github.gpa4j.Sampler;
import io.github.gpa4j.cli.gl.GlObjects;
import io.github.gpa4j.cli.gl.Picture;
import io.github.gpa4j.cli.gl.Target;

/** Draws the {@link Scene} on the current GL context. */
final class GlScene implements DrawnScene {
    private final GlObjects objects = new GlObjects();
    private final Target shadowMap = objects.target(Scene.SHADOW_MAP, false, true);
    private final Target lit = objects.target(Scene.IMAGE, true, true);
    private final Target output = objects.target(Scene.IMAGE, true, false);
    private final int surface = objects.texture(Scene.surface());
    private final int ring = Scene.RING.upload(objects);
    private final int floor = Scene.FLOOR.upload(objects);
    private final int noAttributes = objects.vertexArray();
    private final int depthProgram = objects.program(Scene.source("shape.vert"), Scene.source("depth.frag"));
    private final int litProgram = objects.program(Scene.source("shape.vert"), Scene.source("lit.frag"));
    private final int postProgram = objects.program(Scene.source("post.vert"), Scene.source("post.frag"));
    private final int isFloor = glGetUniformLocation(litProgram, "isFloor");

    GlScene() {
        glUseProgram(depthProgram);
        glUniform1i(glGetUniformLocation(depthProgram, "fromLight"), 1);
        glUseProgram(litProgram);
        glUniform1f(glGetUniformLocation(litProgram, "aspect"), Scene.ASPECT);
        glUniform1i(glGetUniformLocation(litProgram, "shadows"), 1);
        glActiveTexture(GL_TEXTURE1);
        glBindTexture(GL_TEXTURE_2D, shadowMap.depth());
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        glActiveTexture(GL_TEXTURE0);
        glEnable(GL_CULL_FACE);
        // The output has no depth buffer, so the test passes there.
        glEnable(GL_DEPTH_TEST);
        float[] sky = Scene.sky();
        glClearColor(sky[0], sky[1], sky[2], sky[3]);
        GlObjects.checkErrors("setting up the scene");
    }

    @Override
    public void frame(Sampler sampler) {
        Part.frame(sampler, this::draw);
    }

    @Override
    public void finish() {
        glFinish();
        GlObjects.checkErrors("drawing the scene");
    }

    /** Draws one part. Each relies on the state that the one before it leaves. */
    private void draw(Part part) {
        switch (part) {
            case SHADOWS -> {
                shadowMap.bind();
                glClear(GL_DEPTH_BUFFER_BIT);
                glUseProgram(depthProgram);
                Scene.RING.draw(ring, Scene.RING_COUNT);
            }
            case RINGS -> {
                lit.bind();
                glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
                glUseProgram(litProgram);
                glBindTexture(GL_TEXTURE_2D, surface);
                glUniform1i(isFloor, 0);
                Scene.RING.draw(ring, Scene.RING_COUNT);
            }
            case FLOOR -> {
                glUniform1i(isFloor, 1);
                Scene.FLOOR.draw(floor, 1);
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

    @Override
    public Picture picture() {
        return output.read();
    }

    @Override
    public void close() {
        objects.close();
    }
}
