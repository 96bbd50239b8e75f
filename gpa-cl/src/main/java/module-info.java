/** The OpenCL back end. */
module io.github.gpa4j.cl {
    requires transitive io.github.gpa4j;
    requires io.github.gpa4j.defs;
    requires org.lwjgl;
    requires org.lwjgl.opencl;
    requires static org.jspecify;

    exports io.github.gpa4j.cl;
}
