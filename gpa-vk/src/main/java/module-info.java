/** The Vulkan back end. */
module io.github.gpa4j.vk {
    requires transitive io.github.gpa4j;
    requires io.github.gpa4j.defs;
    requires transitive org.lwjgl;
    requires transitive org.lwjgl.vulkan;
    requires static org.jspecify;

    exports io.github.gpa4j.vk;
}
