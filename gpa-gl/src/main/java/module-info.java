/** The OpenGL back end. A program brings the LWJGL modules that it uses. */
module io.github.gpa4j.gl {
    requires transitive io.github.gpa4j;
    requires io.github.gpa4j.defs;
    requires org.lwjgl;
    requires static org.jspecify;
    requires static org.lwjgl.egl;
    requires static org.lwjgl.opengl;
    requires static org.lwjgl.opengles;

    exports io.github.gpa4j.gl;
}
