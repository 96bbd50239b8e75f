package io.github.gpa4j.agent;

import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.net.URISyntaxException;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Starts the agent. All the work is done by classes in a loader of their own. */
public final class Premain {
    private static volatile @Nullable Function<Object[], Object> linker;

    private Premain() {}

    /**
     * Called before the game's {@code main}. A bad option ends the JVM with status 2.
     *
     * @param options what follows {@code =} in {@code -javaagent}, or null
     * @param instrumentation the JVM's instrumentation
     */
    @SuppressWarnings("unchecked")
    public static void premain(@Nullable String options, Instrumentation instrumentation) {
        if (linker != null) {
            System.err.println("gpa4j: the agent was given twice; only the first one's options count.");
            return;
        }
        try {
            AgentLoader loader = AgentLoader.ofThisJar();
            Consumer<ClassLoader> lwjglFound = loader::useLwjglOf;
            linker = (Function<Object[], Object>) loader.loadClass("io.github.gpa4j.agent.internal.Agent")
                    .getMethod("install", String.class, Instrumentation.class, Consumer.class)
                    .invoke(null, options == null ? "" : options, instrumentation, lwjglFound);
        } catch (IOException | URISyntaxException | ReflectiveOperationException | RuntimeException | Error fault) {
            // Anything that leaves premain aborts the JVM.
            Throwable cause = Objects.requireNonNullElse(fault.getCause(), fault);
            System.err.println("gpa4j: the agent could not start, so the game runs without it: " + cause);
        }
    }

    /**
     * Not part of the API. Rewritten LWJGL classes find this method through the system class loader, so they need not
     * see any class of ours, whichever loader or module they are in.
     *
     * @param request the arguments of an {@code invokedynamic} bootstrap method
     * @return the call site
     * @hidden
     */
    @SuppressWarnings("InvalidBlockTag") // Javadoc does allow @hidden on a method.
    public static Object link(Object[] request) {
        return Objects.requireNonNull(linker).apply(request);
    }
}
