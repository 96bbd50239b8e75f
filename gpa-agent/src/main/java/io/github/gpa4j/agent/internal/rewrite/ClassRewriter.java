package io.github.gpa4j.agent.internal.rewrite;

import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Hooks the one place where each overload leaves Java, so that no call is seen twice. That place is a native method,
 * or for array overloads, window systems and Vulkan a call to {@code org.lwjgl.system.JNI}.
 *
 * <p>Each call site is named after its function. Its static arguments are how many of its parameters are the
 * function's own, since a function's address may follow them, and the method that it replaced, if any.
 */
final class ClassRewriter extends ClassVisitor {
    static final String PREFIX = "gpa4j$";

    private static final String BOOTSTRAP = PREFIX + "link";
    private static final String BOOTSTRAP_TYPE = "([Ljava/lang/Object;)Ljava/lang/Object;";
    private static final Pattern API_FUNCTION = Pattern.compile("(gl(?!X)|vk)[A-Z]\\w*");
    private static final Pattern FUNCTION_TABLE = Pattern.compile(".*(Capabilities(Instance|Device)?|GlobalCommands)");
    private static final Set<String> ENTRY_CLASSES = Set.of("org/lwjgl/opengl/GL", "org/lwjgl/opengles/GLES");
    private static final int PUBLIC_NATIVE = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC | Opcodes.ACC_NATIVE;
    private static final int HIDDEN = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;

    private final String owner;
    private final Set<String> windowFunctions;
    private boolean changed;

    private ClassRewriter(String owner, Set<String> windowFunctions, ClassWriter writer) {
        super(Opcodes.ASM9, writer);
        this.owner = owner;
        this.windowFunctions = windowFunctions;
    }

    /** Returns the rewritten class, or null if it has nothing to hook. */
    static byte @Nullable [] rewrite(byte[] original, Set<String> windowFunctions) {
        ClassReader reader = new ClassReader(original);
        if (reader.readUnsignedShort(6) < Opcodes.V1_8) {
            // LWJGL 2 has classes of the same names, and is too old for invokedynamic.
            return null;
        }
        ClassWriter writer = new ClassWriter(reader, ClassWriter.COMPUTE_MAXS);
        ClassRewriter rewriter = new ClassRewriter(reader.getClassName(), windowFunctions, writer);
        reader.accept(rewriter, 0);
        return rewriter.changed ? writer.toByteArray() : null;
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String type, String signature, String[] exceptions) {
        String function = name.startsWith("n") ? name.substring(1) : name;
        boolean window = windowFunctions.contains(function);
        boolean hooked = window || API_FUNCTION.matcher(function).matches();
        // LWJGL 2's natives are not public, so a rebuilt copy of it is left alone too.
        if (hooked && (access & PUBLIC_NATIVE) == PUBLIC_NATIVE) {
            super.visitMethod(HIDDEN | Opcodes.ACC_NATIVE, PREFIX + name, type, null, null)
                    .visitEnd();
            MethodVisitor wrapper = super.visitMethod(access & ~Opcodes.ACC_NATIVE, name, type, signature, exceptions);
            return new NativeWrapper(wrapper, function, staticMethod(owner, PREFIX + name, type), window);
        }
        MethodVisitor method = super.visitMethod(access, name, type, signature, exceptions);
        if (ENTRY_CLASSES.contains(owner) && (name.equals("setCapabilities") || name.equals("destroy"))) {
            return new EntryNotice(method, name);
        }
        return hooked ? new JniCalls(method, window ? function : null) : method;
    }

    /** Adds the bootstrap method, which names only JDK types and passes its arguments on to {@code Premain.link}. */
    @Override
    public void visitEnd() {
        if (changed) {
            MethodVisitor code = super.visitMethod(HIDDEN | Opcodes.ACC_VARARGS, BOOTSTRAP, BOOTSTRAP_TYPE, null, null);
            code.visitCode();
            invoke(code, "java/lang/invoke/MethodHandles", "publicLookup", "()Ljava/lang/invoke/MethodHandles$Lookup;");
            code.visitLdcInsn("io.github.gpa4j.agent.Premain");
            code.visitInsn(Opcodes.ICONST_1);
            invoke(code, "java/lang/ClassLoader", "getSystemClassLoader", "()Ljava/lang/ClassLoader;");
            invoke(code, "java/lang/Class", "forName", "(Ljava/lang/String;ZLjava/lang/ClassLoader;)Ljava/lang/Class;");
            code.visitLdcInsn("link");
            code.visitLdcInsn(Type.getMethodType(BOOTSTRAP_TYPE));
            code.visitMethodInsn(
                    Opcodes.INVOKEVIRTUAL,
                    "java/lang/invoke/MethodHandles$Lookup",
                    "findStatic",
                    "(Ljava/lang/Class;Ljava/lang/String;Ljava/lang/invoke/MethodType;)Ljava/lang/invoke/MethodHandle;",
                    false);
            code.visitVarInsn(Opcodes.ALOAD, 0);
            code.visitMethodInsn(
                    Opcodes.INVOKEVIRTUAL, "java/lang/invoke/MethodHandle", "invokeExact", BOOTSTRAP_TYPE, false);
            code.visitInsn(Opcodes.ARETURN);
            code.visitMaxs(0, 0);
            code.visitEnd();
        }
        super.visitEnd();
    }

    private static void invoke(MethodVisitor code, String owner, String name, String type) {
        code.visitMethodInsn(Opcodes.INVOKESTATIC, owner, name, type, false);
    }

    private static Handle staticMethod(String owner, String name, String type) {
        return new Handle(Opcodes.H_INVOKESTATIC, owner, name, type, false);
    }

    private void callSite(MethodVisitor code, String function, String type, Object... arguments) {
        code.visitInvokeDynamicInsn(function, type, staticMethod(owner, BOOTSTRAP, BOOTSTRAP_TYPE), arguments);
        changed = true;
    }

    private void callSiteFor(MethodVisitor code, String function, Handle original, boolean endsInAddress) {
        int own = Type.getArgumentCount(original.getDesc()) - (endsInAddress ? 1 : 0);
        callSite(code, function, original.getDesc(), own, original);
    }

    /** Gives a body to what was a native method, after its annotations have been copied. */
    private final class NativeWrapper extends MethodVisitor {
        private final String function;
        private final Handle original;
        private final boolean endsInAddress;

        NativeWrapper(MethodVisitor wrapper, String function, Handle original, boolean endsInAddress) {
            super(Opcodes.ASM9, wrapper);
            this.function = function;
            this.original = original;
            this.endsInAddress = endsInAddress;
        }

        @Override
        public void visitEnd() {
            mv.visitCode();
            int slot = 0;
            for (Type parameter : Type.getArgumentTypes(original.getDesc())) {
                mv.visitVarInsn(parameter.getOpcode(Opcodes.ILOAD), slot);
                slot += parameter.getSize();
            }
            callSiteFor(mv, function, original, endsInAddress);
            mv.visitInsn(Type.getReturnType(original.getDesc()).getOpcode(Opcodes.IRETURN));
            mv.visitMaxs(0, 0);
            mv.visitEnd();
        }
    }

    /** Replaces calls by address. A GL or Vulkan function is named by the field that its address was read from. */
    private final class JniCalls extends MethodVisitor {
        private @Nullable String function;

        JniCalls(MethodVisitor method, @Nullable String windowFunction) {
            super(Opcodes.ASM9, method);
            function = windowFunction;
        }

        @Override
        public void visitFieldInsn(int opcode, String holder, String field, String type) {
            if (FUNCTION_TABLE.matcher(holder).matches()
                    && API_FUNCTION.matcher(field).matches()) {
                function = field;
            }
            super.visitFieldInsn(opcode, holder, field, type);
        }

        @Override
        public void visitMethodInsn(int opcode, String holder, String name, String type, boolean isInterface) {
            if (function != null && holder.equals("org/lwjgl/system/JNI")) {
                callSiteFor(mv, function, staticMethod(holder, name, type), true);
            } else {
                super.visitMethodInsn(opcode, holder, name, type, isInterface);
            }
        }
    }

    /** Tells the agent that a thread's functions are about to change. A GL call without them aborts the JVM. */
    private final class EntryNotice extends MethodVisitor {
        private final String name;

        EntryNotice(MethodVisitor method, String name) {
            super(Opcodes.ASM9, method);
            this.name = name;
        }

        @Override
        public void visitCode() {
            super.visitCode();
            if (name.equals("setCapabilities")) {
                mv.visitVarInsn(Opcodes.ALOAD, 0);
                invoke(mv, "java/util/Objects", "nonNull", "(Ljava/lang/Object;)Z");
                callSite(mv, name, "(Z)V", 1);
            } else {
                callSite(mv, name, "()V", 0);
            }
        }
    }
}
