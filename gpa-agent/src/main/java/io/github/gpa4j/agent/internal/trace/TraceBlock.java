package io.github.gpa4j.agent.internal.trace;

import io.github.gpa4j.agent.internal.link.Call;
import io.github.gpa4j.agent.internal.link.Caller;
import io.github.gpa4j.report.internal.shared.calls.TracedCall;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.MemoryUtil;

/** Some traced calls as bare numbers in native memory, so that a burst of calls takes none of the game's heap. */
final class TraceBlock {
    private static final int WORDS = 8192;
    private static final int WORDS_BEFORE_ARGUMENTS = 6;

    private final LongBuffer words = MemoryUtil.memAllocLong(WORDS);
    private final List<String> threads = new ArrayList<>(1);

    boolean hasRoomFor(int arguments) {
        return words.remaining() >= WORDS_BEFORE_ARGUMENTS + arguments;
    }

    /** Adds the call that has just ended, with the number of its format. */
    void add(int format, Call call, int arguments) {
        Caller caller = call.caller();
        String thread = caller.thread().getName();
        if (!threads.contains(thread)) {
            threads.add(thread);
        }
        words.put(format).put(threads.indexOf(thread));
        words.put(caller.lastEnd() - caller.lastNanos()).put(caller.lastNanos());
        words.put(call.result()).put(arguments);
        for (int argument = 0; argument < arguments; argument++) {
            words.put(call.longAt(argument));
        }
    }

    /** Words the calls and frees the block. */
    List<TracedCall> finish(List<CallFormat> formats) {
        List<TracedCall> calls = new ArrayList<>();
        words.flip();
        while (words.hasRemaining()) {
            CallFormat format = formats.get((int) words.get());
            String thread = threads.get((int) words.get());
            long start = words.get();
            long nanos = words.get();
            long result = words.get();
            long[] arguments = new long[(int) words.get()];
            words.get(arguments);
            calls.add(new TracedCall(
                    thread, start, nanos, format.function(), format.arguments(arguments), format.result(result)));
        }
        MemoryUtil.memFree(words.clear());
        return calls;
    }
}
