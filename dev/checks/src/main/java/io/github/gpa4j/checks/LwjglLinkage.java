package io.github.gpa4j.checks;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Resolves what our classes use of LWJGL against one version's jars. The JVM links a call only when it first runs, so
 * no test on Linux would notice that a method which we call on Windows is gone.
 */
public final class LwjglLinkage {
    private static final String LWJGL = "org/lwjgl/";

    private final Set<String> classes = new TreeSet<>();
    private final Set<Member> members = new LinkedHashSet<>();

    private record Member(String owner, String name, String descriptor, boolean isStatic) {
        boolean is(String otherName, String otherDescriptor, int access) {
            return name.equals(otherName)
                    && descriptor.equals(otherDescriptor)
                    && isStatic == ((access & Opcodes.ACC_STATIC) != 0)
                    && (access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED)) != 0;
        }
    }

    /** Takes a folder of LWJGL's jars and then our jars, and exits with 1 if anything does not resolve. */
    public static void main(String[] args) throws IOException {
        LwjglLinkage linkage = new LwjglLinkage();
        for (String jar : List.of(args).subList(1, args.length)) {
            linkage.addJar(Path.of(jar));
        }
        try (URLClassLoader lwjgl = loaderOf(Path.of(args[0]))) {
            List<String> absent = linkage.absentFrom(lwjgl);
            absent.forEach(name -> System.out.println("Absent: " + name));
            System.out.println(linkage.members.size() + " members of " + linkage.classes.size() + " classes");
            System.exit(absent.isEmpty() && !linkage.members.isEmpty() ? 0 : 1);
        }
    }

    private static URLClassLoader loaderOf(Path folder) throws IOException {
        List<URL> jars = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path jar : files.toList()) {
                jars.add(jar.toUri().toURL());
            }
        }
        return new URLClassLoader(jars.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
    }

    private void addJar(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry :
                    zip.stream().filter(e -> e.getName().endsWith(".class")).toList()) {
                add(new ClassReader(zip.getInputStream(entry)));
            }
        }
    }

    void add(ClassReader ours) {
        ClassNode node = new ClassNode();
        Remapper noteClasses = new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String name) {
                if (name.startsWith(LWJGL)) {
                    classes.add(name);
                }
                return name;
            }
        };
        ours.accept(new ClassRemapper(node, noteClasses), ClassReader.SKIP_DEBUG);
        for (MethodNode method : node.methods) {
            method.instructions.forEach(this::addInstruction);
        }
    }

    private void addInstruction(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        if (instruction instanceof MethodInsnNode call) {
            addMember(call.owner, call.name, call.desc, opcode == Opcodes.INVOKESTATIC);
        } else if (instruction instanceof FieldInsnNode field) {
            addMember(field.owner, field.name, field.desc, opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC);
        } else if (instruction instanceof InvokeDynamicInsnNode lambda
                && lambda.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")) {
            String callback = Type.getReturnType(lambda.desc).getInternalName();
            addMember(callback, lambda.name, ((Type) lambda.bsmArgs[0]).getDescriptor(), false);
            Handle body = (Handle) lambda.bsmArgs[1];
            addMember(body.getOwner(), body.getName(), body.getDesc(), body.getTag() == Opcodes.H_INVOKESTATIC);
        }
    }

    private void addMember(String owner, String name, String descriptor, boolean isStatic) {
        if (owner.startsWith(LWJGL)) {
            members.add(new Member(owner, name, descriptor, isStatic));
        }
    }

    /** Reads class files and loads none, since loading another system's class would look for its native library. */
    List<String> absentFrom(ClassLoader lwjgl) {
        Map<String, Optional<ClassNode>> read = new HashMap<>();
        Function<String, Optional<ClassNode>> find = name -> read.computeIfAbsent(name, key -> read(lwjgl, key));
        return Stream.concat(
                        classes.stream().filter(name -> find.apply(name).isEmpty()),
                        members.stream()
                                .filter(member -> !has(member.owner(), member, find))
                                .map(member -> member.owner() + "." + member.name() + " " + member.descriptor()))
                .toList();
    }

    private static boolean has(String name, Member member, Function<String, Optional<ClassNode>> find) {
        ClassNode type = find.apply(name).orElse(null);
        if (type == null) {
            return false;
        }
        if (type.methods.stream().anyMatch(method -> member.is(method.name, method.desc, method.access))
                || type.fields.stream().anyMatch(field -> member.is(field.name, field.desc, field.access))) {
            return true;
        }
        return !member.name().equals("<init>")
                && Stream.concat(Stream.ofNullable(type.superName), type.interfaces.stream())
                        .anyMatch(parent -> has(parent, member, find));
    }

    private static Optional<ClassNode> read(ClassLoader loader, String name) {
        try (InputStream file = loader.getResourceAsStream(name + ".class")) {
            if (file == null) {
                return Optional.empty();
            }
            ClassNode node = new ClassNode();
            new ClassReader(file).accept(node, ClassReader.SKIP_CODE);
            return Optional.of(node);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
