package io.github.gpa4j.agent.internal.trace;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/**
 * The C types of a function, such as {@code GLenum}; empty where unknown. LWJGL states them on its friendly overloads,
 * whose parameters differ from the native method's, so each is followed to the argument that it becomes.
 */
final class NativeTypes {
    private final String[] parameters;
    private String result = "";

    NativeTypes(ClassNode owner, String function, int count) {
        parameters = new String[count];
        Arrays.fill(parameters, "");
        for (MethodNode method : owner.methods) {
            if ((method.access & Opcodes.ACC_NATIVE) != 0 && method.name.equals(function)) {
                Arrays.setAll(parameters, i -> typeOf(method, i));
            }
            if (method.name.equals(function)) {
                result = typeIn(method.visibleAnnotations);
            }
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof MethodInsnNode call && call.name.equals("n" + function)) {
                    follow(owner, method, call);
                }
            }
        }
    }

    String parameter(int index) {
        return parameters[index];
    }

    String result() {
        return result;
    }

    private void follow(ClassNode owner, MethodNode overload, MethodInsnNode call) {
        Frame<SourceValue> frame;
        try {
            frame = new Analyzer<>(new SourceInterpreter())
                    .analyze(owner.name, overload)[overload.instructions.indexOf(call)];
        } catch (AnalyzerException broken) {
            throw new IllegalStateException(broken);
        }
        int passed = Type.getArgumentCount(call.desc);
        for (int i = 0; i < Math.min(passed, parameters.length); i++) {
            for (AbstractInsnNode source : frame.getStack(frame.getStackSize() - passed + i).insns) {
                if (source instanceof VarInsnNode load && parameters[i].isEmpty()) {
                    parameters[i] = typeOf(overload, parameterInSlot(overload, load.var));
                }
            }
        }
    }

    private static int parameterInSlot(MethodNode method, int slot) {
        Type[] types = Type.getArgumentTypes(method.desc);
        int index = 0;
        for (int at = 0; at < slot && index < types.length; index++) {
            at += types[index].getSize();
        }
        return index;
    }

    private static String typeOf(MethodNode method, int parameter) {
        List<AnnotationNode>[] annotations = method.visibleParameterAnnotations;
        return annotations == null || parameter >= annotations.length ? "" : typeIn(annotations[parameter]);
    }

    private static String typeIn(@Nullable List<AnnotationNode> annotations) {
        return Objects.requireNonNullElse(annotations, List.<AnnotationNode>of()).stream()
                .filter(annotation -> annotation.desc.equals("Lorg/lwjgl/system/NativeType;"))
                .map(annotation -> (String) annotation.values.get(1))
                .findFirst()
                .orElse("");
    }
}
