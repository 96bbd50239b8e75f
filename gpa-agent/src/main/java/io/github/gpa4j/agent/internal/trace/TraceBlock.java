package io.github.gpa4j.agent.internal.trace;

import io.github.gpa4j.agent.internal.link.Call;
import io.github.gpa4j.agent.internal.link.Caller;
import io.github.gpa4j.report.internal.shared.calls.TracedCall;
import java.nio.LongBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.MemoryUtil;

/** Some traced calls as bare numbers in native memory, so that a burst of calls takes none of the game's heap. */
final class TraceBlock {
    private static final int WORDS = 8192;
    private static final int WORDS_BEFORE_ARGUMENTS = 7;

    private final LongBuffer words = MemoryUtil.memAllocLong(WORDS);
    private final List<String> threads = new ArrayList<>(1);

    boolean hasRoomFor(int values) {
        return words.remaining() >= WORDS_BEFORE_ARGUMENTS + values;
    }

    /** Adds the call that has just ended, with the number of its format and any text that it was given. */
    void add(int format, Call call, int arguments, byte[] text) {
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
        words.put(text.length);
        for (byte each : text) {
            words.put(each);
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
            byte[] text = new byte[(int) words.get()];
            for (int i = 0; i < text.length; i++) {
                text[i] = (byte) words.get();
            }
            String worded = format.arguments(arguments, new String(text, StandardCharsets.UTF_8));
            calls.add(new TracedCall(thread, start, nanos, format.function(), worded, format.result(result)));
        }
        MemoryUtil.memFree(words.clear());
        return calls;
    }
}
