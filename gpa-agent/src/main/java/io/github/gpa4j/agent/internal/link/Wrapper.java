package io.github.gpa4j.agent.internal.link;

import io.github.gpa4j.agent.internal.state.ContextState;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/**
 * Writes the wrapper of one call site as a hidden class, leaving out each line that the probe does not need:
 *
 * <pre>{@code
 * Caller caller = Caller.current();
 * if (caller.own) return original(arguments);
 * glance.see(caller.context(), first, second);
 * before.observe(arguments);            // each in turn, with caller.own set and any fault caught
 * long start = caller.startClock();     // or caller.count(slot), or caller.countUntimed(slot) in some frames
 * result = original(arguments);
 * caller.stopClock(slot, start);
 * after.observe(arguments, result);
 * return result;
 * }</pre>
 *
 * The handle and the observers are constants of the class, so the JIT can inline all of them into the wrapper.
 */
final class Wrapper {
    private static final Type CALLER = Type.getType(Caller.class);
    private static final Type CALL = Type.getType(Call.class);
    private static final Type OBSERVER = Type.getType(Observer.class);
    private static final Type CONSUMER = Type.getType(Consumer.class);
    private static final Type GLANCE = Type.getType(Glance.class);
    private static final Type CONTEXT = Type.getType(ContextState.class);
    private static final Type HANDLE = Type.getType(MethodHandle.class);
    private static final Handle CLASS_DATA_AT = new Handle(
            Opcodes.H_INVOKESTATIC,
            "java/lang/invoke/MethodHandles",
            "classDataAt",
            "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;I)Ljava/lang/Object;",
            false);

    /** HotSpot's {@code FreqInlineSize}. */
    private static final int MAX_INLINED_BYTES = 325;

    private final Site site;
    private final Consumer<Throwable> fault;
    private final Method method;
    private final GeneratorAdapter code;
    private final List<Object> constants = new ArrayList<>();
    private final int caller;

    private Wrapper(Site site, Consumer<Throwable> fault, ClassWriter writer) {
        this.site = site;
        this.fault = fault;
        method = new Method(site.function(), site.type().toMethodDescriptorString());
        code = new GeneratorAdapter(Opcodes.ACC_STATIC, method, null, null, writer);
        caller = code.newLocal(CALLER);
    }

    static MethodHandle of(Site site, Probe probe, MethodHandle original, Consumer<Throwable> fault)
            throws ReflectiveOperationException {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        String name = Type.getInternalName(Wrapper.class) + "$" + site.function();
        writer.visit(Opcodes.V17, Opcodes.ACC_FINAL, name, null, "java/lang/Object", null);
        Wrapper wrapper = new Wrapper(site, fault, writer);
        wrapper.write(probe, original);
        MethodHandles.Lookup hidden = MethodHandles.lookup()
                .defineHiddenClassWithClassData(writer.toByteArray(), List.copyOf(wrapper.constants), true);
        return hidden.findStatic(hidden.lookupClass(), site.function(), site.type());
    }

    private void write(Probe probe, MethodHandle original) {
        code.visitCode();
        if (probe.hasObservers() || probe.timed()) {
            preventInlining();
        }
        Glance glance = probe.glance();
        resolveEarly(original, HANDLE);
        resolveEarly(glance, GLANCE);
        resolveEarly(probe.hasObservers() ? fault : null, CONSUMER);
        probe.before().forEach(observer -> resolveEarly(observer, OBSERVER));
        probe.after().forEach(observer -> resolveEarly(observer, OBSERVER));
        code.invokeStatic(CALLER, new Method("current", CALLER, new Type[0]));
        code.storeLocal(caller);
        code.loadLocal(caller);
        code.getField(CALLER, "own", Type.BOOLEAN_TYPE);
        Label game = code.newLabel();
        code.ifZCmp(GeneratorAdapter.EQ, game);
        invoke(original);
        code.returnValue();

        code.mark(game);
        if (glance != null) {
            glance(glance);
        }
        if (!probe.before().isEmpty()) {
            observe(probe.before());
        }
        invokeCounted(probe, original);
        if (!probe.after().isEmpty()) {
            observeWithResult(probe.after());
        }
        code.returnValue();
        code.endMethod();
    }

    /**
     * Makes the wrapper too long for the JIT to inline. A GL call passes through several thin methods of LWJGL and the
     * engine, and compiling the wrapper into each of them keeps the whole game in slow code for many seconds.
     */
    private void preventInlining() {
        for (int i = 0; i < MAX_INLINED_BYTES; i++) {
            code.visitInsn(Opcodes.NOP);
        }
    }

    /**
     * Keeps the resolving of a constant out of the first call's time. And the JIT skips a method with an unresolved
     * constant, which a wrapper that only the agent calls would otherwise have.
     */
    private void resolveEarly(@Nullable Object constant, Type type) {
        if (constant != null) {
            loadConstant(constant, type);
            code.pop();
        }
    }

    private void glance(Glance glance) {
        loadConstant(glance, GLANCE);
        code.loadLocal(caller);
        code.invokeVirtual(CALLER, new Method("context", CONTEXT, new Type[0]));
        for (int i = 0; i < 2; i++) {
            if (i < site.arguments() && site.type().parameterType(i) == int.class) {
                code.loadArg(i);
            } else {
                code.push(0);
            }
        }
        code.invokeInterface(
                GLANCE, new Method("see", Type.VOID_TYPE, new Type[] {CONTEXT, Type.INT_TYPE, Type.INT_TYPE}));
    }

    private void invokeCounted(Probe probe, MethodHandle original) {
        if (probe.allowsEstimates()) {
            Label timed = code.newLabel();
            Label done = code.newLabel();
            code.loadLocal(caller);
            code.push(probe.slot());
            code.invokeVirtual(CALLER, new Method("countUntimed", "(I)Z"));
            code.ifZCmp(GeneratorAdapter.EQ, timed);
            invoke(original);
            code.goTo(done);
            code.mark(timed);
            invokeTimed(probe.slot(), original);
            code.mark(done);
        } else if (probe.timed()) {
            invokeTimed(probe.slot(), original);
        } else {
            if (probe.counts()) {
                code.loadLocal(caller);
                code.push(probe.slot());
                code.invokeVirtual(CALLER, new Method("count", "(I)V"));
            }
            invoke(original);
        }
    }

    private void invokeTimed(int slot, MethodHandle original) {
        int start = code.newLocal(Type.LONG_TYPE);
        code.loadLocal(caller);
        code.invokeVirtual(CALLER, new Method("startClock", "()J"));
        code.storeLocal(start);
        invoke(original);
        code.loadLocal(caller);
        code.push(slot);
        code.loadLocal(start);
        code.invokeVirtual(CALLER, new Method("stopClock", "(IJ)V"));
    }

    private void invoke(MethodHandle original) {
        loadConstant(original, HANDLE);
        code.loadArgs();
        code.invokeVirtual(HANDLE, new Method("invokeExact", method.getDescriptor()));
    }

    private void observeWithResult(List<Observer> after) {
        Type returned = method.getReturnType();
        if (returned.equals(Type.VOID_TYPE)) {
            observe(after);
            return;
        }
        int result = code.newLocal(returned);
        code.storeLocal(result);
        loadCall();
        code.loadLocal(result);
        widen(returned);
        code.invokeVirtual(CALL, new Method("result", "(J)V"));
        observe(after);
        if (returned.equals(Type.INT_TYPE)) {
            loadCall();
            code.invokeVirtual(CALL, new Method("result", "()J"));
            code.cast(Type.LONG_TYPE, Type.INT_TYPE);
        } else {
            code.loadLocal(result);
        }
    }

    /** Copies the arguments afresh after the call, since a callback may have made other calls in between. */
    private void observe(List<Observer> observers) {
        Type[] parameters = method.getArgumentTypes();
        Method putArray = new Method("putArray", "(ILjava/lang/Object;)V");
        for (int i = 0; i < site.arguments(); i++) {
            loadCall();
            code.push(i);
            code.loadArg(i);
            if (parameters[i].getSort() == Type.ARRAY) {
                code.invokeVirtual(CALL, putArray);
            } else {
                widen(parameters[i]);
                code.invokeVirtual(CALL, new Method("put", "(IJ)V"));
            }
        }
        runGuarded(observers);
        for (int i = 0; i < site.arguments(); i++) {
            if (parameters[i].getSort() == Type.ARRAY) {
                loadCall();
                code.push(i);
                code.visitInsn(Opcodes.ACONST_NULL);
                code.invokeVirtual(CALL, putArray);
            }
        }
    }

    /** Runs observers as the agent's own work, and keeps their faults from the game. */
    private void runGuarded(List<Observer> observers) {
        Label start = code.newLabel();
        Label end = code.newLabel();
        Label failed = code.newLabel();
        Label done = code.newLabel();
        code.visitTryCatchBlock(start, end, failed, Type.getInternalName(Throwable.class));
        setOwn(true);
        code.mark(start);
        for (Observer observer : observers) {
            loadConstant(observer, OBSERVER);
            loadCall();
            code.invokeInterface(OBSERVER, new Method("observe", Type.VOID_TYPE, new Type[] {CALL}));
        }
        code.mark(end);
        code.goTo(done);
        code.mark(failed);
        loadConstant(fault, CONSUMER);
        code.swap();
        code.invokeInterface(CONSUMER, new Method("accept", "(Ljava/lang/Object;)V"));
        code.mark(done);
        setOwn(false);
    }

    private void setOwn(boolean own) {
        code.loadLocal(caller);
        code.push(own);
        code.putField(CALLER, "own", Type.BOOLEAN_TYPE);
    }

    private void widen(Type type) {
        if (type.equals(Type.FLOAT_TYPE) || type.equals(Type.DOUBLE_TYPE)) {
            code.cast(type, Type.DOUBLE_TYPE);
            code.invokeStatic(Type.getType(Double.class), new Method("doubleToRawLongBits", "(D)J"));
        } else {
            code.cast(type, Type.LONG_TYPE);
        }
    }

    private void loadCall() {
        code.loadLocal(caller);
        code.getField(CALLER, "call", CALL);
    }

    private void loadConstant(Object value, Type type) {
        if (!constants.contains(value)) {
            constants.add(value);
        }
        code.visitLdcInsn(new ConstantDynamic("_", type.getDescriptor(), CLASS_DATA_AT, constants.indexOf(value)));
    }
}
