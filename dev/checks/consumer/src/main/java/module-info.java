module com.example.game {
    requires io.github.gpa4j.cl;
    requires io.github.gpa4j.gl;
    requires io.github.gpa4j.mock;
    requires io.github.gpa4j.report;
    requires io.github.gpa4j.vk;
    requires org.lwjgl.egl;
    requires org.lwjgl.opencl;
    requires org.lwjgl.opengl;
}
