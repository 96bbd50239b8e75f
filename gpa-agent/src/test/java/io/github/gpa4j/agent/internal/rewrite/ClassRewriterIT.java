package io.github.gpa4j.agent.internal.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.agent.Jars;
import io.github.gpa4j.agent.internal.probes.WindowFunction;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Rewrites the whole of LWJGL. That covers the functions that no game here calls, and WGL, which cannot run here. */
class ClassRewriterIT {
    private static final String REWRITTEN =
            "org/lwjgl/(opengl|opengles|vulkan|egl|glfw|sdl|system/windows)/\\w+\\.class";

    private final Set<String> known = new HashSet<>();
    private final Set<String> hooked = new HashSet<>();
    private final List<String> missed = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(strings = {"oldest", "newest"})
    void everyFunctionIsHookedUnderItsOwnName(String age) throws IOException {
        for (Path path : Jars.named(age, ".*")) {
            try (JarFile jar = new JarFile(path.toFile())) {
                for (JarEntry entry : Collections.list(jar.entries())) {
                    if (entry.getName().matches(REWRITTEN)) {
                        survey(jar.getInputStream(entry).readAllBytes());
                    }
                }
            }
        }

        assertThat(known).hasSizeGreaterThan(2000);
        WindowFunction.names().stream()
                .filter(name -> age.equals("newest") || !name.startsWith("SDL"))
                .forEach(known::add);
        known.addAll(List.of("setCapabilities", "destroy", "vkCreateInstance", "vkGetInstanceProcAddr"));
        Stream.of("Version", "LayerProperties", "ExtensionProperties")
                .forEach(what -> known.add("vkEnumerateInstance" + what));
        assertThat(hooked.stream().filter(name -> !known.contains(name))).isEmpty();
        assertThat(known.stream().filter(name -> !hooked.contains(name))).isEmpty();
        assertThat(missed).isEmpty();
    }

    @Test
    void lwjgl2IsLeftAlone() {
        ClassWriter old = new ClassWriter(0);
        old.visit(Opcodes.V1_8, Opcodes.ACC_PUBLIC, "org/lwjgl/opengl/GL11", null, "java/lang/Object", null);
        old.visitMethod(Opcodes.ACC_STATIC | Opcodes.ACC_NATIVE, "nglClear", "(IJ)V", null, null);

        assertThat(ClassRewriter.rewrite(old.toByteArray(), WindowFunction.names()))
                .isNull();
    }

    private void survey(byte[] original) {
        ClassNode node = new ClassNode();
        byte[] rewritten = ClassRewriter.rewrite(original, WindowFunction.names());
        new ClassReader(rewritten == null ? original : rewritten).accept(node, 0);
        if (node.name.matches(".*/(GL(ES)?Capabilities|VKCapabilities\\w+)")) {
            node.fields.stream()
                    .map(field -> field.name)
                    .filter(name -> name.startsWith("gl") || name.startsWith("vk"))
                    .forEach(known::add);
        }
        for (MethodNode method : node.methods) {
            boolean gl = method.name.matches("n?(gl[A-WYZ]|vk[A-Z]).*");
            if (gl && (method.access & Opcodes.ACC_NATIVE) != 0) {
                missed.add(method.name);
            }
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof InvokeDynamicInsnNode site
                        && site.bsm.getName().startsWith("gpa4j")) {
                    hooked.add(site.name);
                } else if (gl && instruction instanceof MethodInsnNode call && call.owner.endsWith("/JNI")) {
                    missed.add(method.name);
                }
            }
        }
    }
}
