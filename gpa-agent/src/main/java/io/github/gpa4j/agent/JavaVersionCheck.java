package io.github.gpa4j.agent;

import java.lang.instrument.Instrumentation;
import org.jspecify.annotations.Nullable;

/**
 * The first class to run. It is compiled for Java 8, since a JVM aborts on an agent that it cannot load.
 */
public final class JavaVersionCheck {
    private JavaVersionCheck() {}

    /**
     * Called by the JVM before the game's {@code main}. Starts {@link Premain} where this Java can run it.
     *
     * @param options what follows {@code =} in {@code -javaagent}, or null
     * @param instrumentation the JVM's instrumentation
     * @throws ReflectiveOperationException if the agent's jar is damaged
     */
    public static void premain(@Nullable String options, Instrumentation instrumentation)
            throws ReflectiveOperationException {
        try {
            Class.forName("io.github.gpa4j.agent.Premain")
                    .getMethod("premain", String.class, Instrumentation.class)
                    .invoke(null, options, instrumentation);
        } catch (UnsupportedClassVersionError tooOld) {
            System.err.println("gpa4j: the game runs unprofiled, because the agent needs Java 17 or later and this is "
                    + System.getProperty("java.version") + ".");
        }
    }
}
