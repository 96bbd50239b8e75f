package io.github.gpa4j.cli.shader;

import static org.lwjgl.opengl.GL42C.GL_IMAGE_1D;
import static org.lwjgl.opengl.GL42C.GL_UNSIGNED_INT_IMAGE_2D_MULTISAMPLE_ARRAY;

/**
 * A uniform that a program uses.
 *
 * @param name its name, without the {@code [0]} of an array
 * @param type its GL type
 * @param array whether it is an array
 * @param length the length of an array up to the last element in use, or 1
 * @param location its location, or -1 for an atomic counter
 */
record Uniform(String name, int type, boolean array, int length, int location) {
    boolean image() {
        return type >= GL_IMAGE_1D && type <= GL_UNSIGNED_INT_IMAGE_2D_MULTISAMPLE_ARRAY;
    }

    /** Returns the name of one element, as the user would write it. */
    String element(int index) {
        return array ? name + "[" + index + "]" : name;
    }
}
