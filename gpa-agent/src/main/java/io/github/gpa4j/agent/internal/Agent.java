package io.github.gpa4j.agent.internal;

import io.github.gpa4j.agent.internal.link.Linker;
import io.github.gpa4j.agent.internal.link.Probe;
import io.github.gpa4j.agent.internal.link.Site;
import io.github.gpa4j.agent.internal.probes.ErrorLog;
import io.github.gpa4j.agent.internal.probes.WindowFunction;
import io.github.gpa4j.agent.internal.rewrite.LwjglTransformer;
import io.github.gpa4j.agent.internal.shared.options.AgentOptions;
import java.lang.instrument.Instrumentation;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Waits for the game to use LWJGL and then starts a {@link Profiler}. Until then nothing is printed or written. */
public final class Agent {
    private static final int BAD_OPTION = 2;

    private final AgentOptions options;
    private final Linker linker = new Linker(this::probe, this::fault);
    private final AtomicBoolean faulted = new AtomicBoolean();
    private final Instant started = Instant.now();
    private volatile @Nullable Profiler profiler;

    private Agent(AgentOptions options) {
        this.options = options;
    }

    /**
     * Checks the options and starts rewriting LWJGL.
     *
     * @param lwjglFound told which loader has the game's OpenGL or Vulkan classes
     * @return what links the call sites of the rewritten classes
     */
    public static Function<Object[], Object> install(
            String options, Instrumentation instrumentation, Consumer<ClassLoader> lwjglFound) {
        Console.capture();
        Agent agent = new Agent(parseOrExit(options));
        new LwjglTransformer(WindowFunction.names(), lwjglFound, Console::say, agent::fault).install(instrumentation);
        Runtime.getRuntime().addShutdownHook(new Thread(agent::exit, "gpa4j-exit"));
        return agent.linker::link;
    }

    @SuppressWarnings("SystemExitOutsideMain") // An exception out of premain would end in a core dump instead.
    private static AgentOptions parseOrExit(String options) {
        try {
            return AgentOptions.parse(options);
        } catch (IllegalArgumentException bad) {
            Console.say(String.valueOf(bad.getMessage()));
            System.exit(BAD_OPTION);
            throw bad;
        }
    }

    private Probe probe(Site site) {
        if (!faulted.get()) {
            return profiler().probe(site);
        }
        // An error that was taken before the fault is still owed to the game.
        Probe probe = new Probe();
        if (options.errors()) {
            ErrorLog.giveBackAt(site, probe);
        }
        return probe;
    }

    private synchronized Profiler profiler() {
        Profiler running = profiler;
        if (running == null) {
            running = new Profiler(options, this::fault);
            profiler = running;
            RecordingMark.set();
            running.start();
        }
        return running;
    }

    /** Says what went wrong, once, and gives the game its bare GL calls back. */
    private void fault(Throwable fault) {
        if (faulted.getAndSet(true)) {
            return;
        }
        linker.detach();
        StackTraceElement[] stack = fault.getStackTrace();
        String cause = fault + (stack.length == 0 ? "" : " at " + stack[0]);
        Console.say("the agent has detached after an internal fault, and the game goes on: " + cause);
        Profiler running = profiler;
        try {
            if (running != null) {
                running.detached();
            }
        } catch (RuntimeException | Error second) {
            // The fault that matters has been reported, and this one must not reach the game either.
        }
    }

    private void exit() {
        Profiler running = profiler;
        if (running != null) {
            running.finish();
        } else if (!faulted.get() && !RecordingMark.setSince(started)) {
            Console.say("nothing was recorded, because this program never used OpenGL or Vulkan through LWJGL 3"
                    + " (LWJGL 2, JOGL and relocated copies of LWJGL are not seen).");
        }
    }
}
