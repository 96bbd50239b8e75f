package io.github.gpa4j.gl.internal.monitor.calls;

import static org.lwjgl.system.JNI.callPI;
import static org.lwjgl.system.JNI.callPPPV;
import static org.lwjgl.system.JNI.callPPV;
import static org.lwjgl.system.JNI.callPV;
import static org.lwjgl.system.JNI.callV;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memGetByte;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memPutInt;
import static org.lwjgl.system.MemoryUtil.nmemAllocChecked;
import static org.lwjgl.system.MemoryUtil.nmemFree;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.FunctionProvider;

/**
 * The real driver, called by address. That serves desktop GL and ES alike and reaches AMD's private entry points. Only
 * {@code JNI} signatures that LWJGL has from 3.3.1 to 3.4.3 are used.
 */
public final class NativeCalls implements MonitorCalls {
    private static final int GL_COUNTER_TYPE_AMD = 0x8BC0;
    private static final int GL_PERFMON_RESULT_AVAILABLE_AMD = 0x8BC4;
    private static final int GL_PERFMON_RESULT_SIZE_AMD = 0x8BC5;
    private static final int GL_PERFMON_RESULT_AMD = 0x8BC6;
    private static final int GL_DEVICE_UUID_EXT = 0x9597;

    private static final int WORD = Integer.BYTES;
    private static final int NAME_BYTES = 256;

    /** Far above any real table: a larger count is garbage, and the table is taken to be empty. */
    private static final int MAX_COUNT = 1 << 16;

    private final EntryPoints entryPoints;
    private final NativeErrors errors;
    private final boolean perInstance;
    private final long getGroups;
    private final long getCounters;
    private final long getGroupString;
    private final long getCounterString;
    private final long getCounterInfo;
    private final long genMonitors;
    private final long deleteMonitors;
    private final long selectCounters;
    private final long beginMonitor;
    private final long endMonitor;
    private final long getCounterData;
    private final long flush;
    private final long finish;

    private long scratch;
    private int scratchWords;

    /**
     * Looks the entry points up. The context must be current.
     *
     * @param perInstance whether to use the {@code 2AMD} calls. An address proves nothing, since GLX has one for any
     *     name.
     */
    public NativeCalls(FunctionProvider functions, String glVersion, boolean perInstance) {
        this.perInstance = perInstance;
        String suffix = perInstance ? "2AMD" : "AMD";
        entryPoints = new EntryPoints(functions);
        getGroups = entryPoints.required("glGetPerfMonitorGroups" + suffix);
        getCounters = entryPoints.required("glGetPerfMonitorCountersAMD");
        getGroupString = entryPoints.required("glGetPerfMonitorGroupStringAMD");
        getCounterString = entryPoints.required("glGetPerfMonitorCounterStringAMD");
        getCounterInfo = entryPoints.required("glGetPerfMonitorCounterInfoAMD");
        genMonitors = entryPoints.required("glGenPerfMonitorsAMD");
        deleteMonitors = entryPoints.required("glDeletePerfMonitorsAMD");
        selectCounters = entryPoints.required("glSelectPerfMonitorCounters" + suffix);
        beginMonitor = entryPoints.required("glBeginPerfMonitorAMD");
        endMonitor = entryPoints.required("glEndPerfMonitorAMD");
        getCounterData = entryPoints.required("glGetPerfMonitorCounterDataAMD");
        flush = entryPoints.required("glFlush");
        finish = entryPoints.required("glFinish");
        errors = new NativeErrors(entryPoints, glVersion);
    }

    @Override
    public @Nullable String whyUnusable() {
        return entryPoints.missing().isEmpty()
                ? null
                : "the driver advertises GL_AMD_performance_monitor but lacks "
                        + String.join(", ", entryPoints.missing());
    }

    @Override
    public List<Group> groups() {
        long header = zeroed(1);
        listGroups(header, 0, NULL, NULL);
        int count = count(header);
        header = zeroed(1 + 2 * count);
        long ids = header + WORD;
        long instances = ids + (long) WORD * count;
        listGroups(header, count, ids, instances);
        int[] groupIds = words(ids, count);
        int[] instanceCounts = words(instances, count);
        List<Group> groups = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            groups.add(group(groupIds[i], perInstance ? instanceCounts[i] : 1));
        }
        return groups;
    }

    private void listGroups(long count, int room, long ids, long instances) {
        if (perInstance) {
            callPPPV(count, room, ids, instances, getGroups);
        } else {
            callPPV(count, room, ids, getGroups);
        }
    }

    private Group group(int id, int instances) {
        long header = zeroed(2);
        callPPPV(id, header, header + WORD, 0, NULL, getCounters);
        int count = count(header);
        header = zeroed(2 + count);
        callPPPV(id, header, header + WORD, count, header + 2 * WORD, getCounters);
        int maxActive = Math.max(0, memGetInt(header + WORD));
        int[] counters = words(header + 2 * WORD, count);
        Arrays.sort(counters);
        long length = zeroed(1 + NAME_BYTES / WORD);
        callPPV(id, NAME_BYTES, length, length + WORD, getGroupString);
        return new Group(id, text(length + WORD), instances > MAX_COUNT ? 0 : instances, counters, maxActive);
    }

    @Override
    public String counterName(int group, int counter) {
        long length = zeroed(1 + NAME_BYTES / WORD);
        callPPV(group, counter, NAME_BYTES, length, length + WORD, getCounterString);
        return text(length + WORD);
    }

    @Override
    public ValueType counterType(int group, int counter) {
        long type = zeroed(4);
        callPV(group, counter, GL_COUNTER_TYPE_AMD, type, getCounterInfo);
        return ValueType.of(memGetInt(type));
    }

    @Override
    public int create() {
        long name = zeroed(1);
        callPV(1, name, genMonitors);
        return memGetInt(name);
    }

    @Override
    public void delete(int monitor) {
        long name = zeroed(1);
        memPutInt(name, monitor);
        callPV(1, name, deleteMonitors);
    }

    @Override
    public void select(int monitor, boolean enable, int group, int instance, int[] counters) {
        long list = zeroed(counters.length);
        for (int i = 0; i < counters.length; i++) {
            memPutInt(list + (long) WORD * i, counters[i]);
        }
        int flag = enable ? 1 : 0;
        if (perInstance) {
            callPV(monitor, flag, group, instance, counters.length, list, selectCounters);
        } else {
            callPV(monitor, flag, group, counters.length, list, selectCounters);
        }
    }

    @Override
    public void begin(int monitor) {
        callV(monitor, beginMonitor);
    }

    @Override
    public void end(int monitor) {
        callV(monitor, endMonitor);
    }

    @Override
    public boolean available(int monitor) {
        return ask(monitor, GL_PERFMON_RESULT_AVAILABLE_AMD) != 0;
    }

    @Override
    public int resultBytes(int monitor) {
        return ask(monitor, GL_PERFMON_RESULT_SIZE_AMD);
    }

    private int ask(int monitor, int question) {
        long written = zeroed(2);
        callPPV(monitor, question, WORD, written + WORD, written, getCounterData);
        return memGetInt(written + WORD);
    }

    @Override
    public int result(int monitor, int[] words) {
        long written = zeroed(1 + words.length);
        callPPV(monitor, GL_PERFMON_RESULT_AMD, WORD * words.length, written + WORD, written, getCounterData);
        for (int i = 0; i < words.length; i++) {
            words[i] = memGetInt(written + WORD * (i + 1L));
        }
        return memGetInt(written);
    }

    @Override
    public void flush() {
        callV(flush);
    }

    @Override
    public void finish() {
        callV(finish);
    }

    @Override
    public boolean reportsErrors() {
        return errors.reported();
    }

    @Override
    public int takeError() {
        return errors.take();
    }

    @Override
    public boolean raiseError(int error) {
        return errors.raise(error);
    }

    @Override
    public int[] deviceUuid() {
        long function = entryPoints.optional("glGetUnsignedBytei_vEXT");
        if (function == NULL) {
            return new int[0];
        }
        long uuid = zeroed(4);
        callPV(GL_DEVICE_UUID_EXT, 0, uuid, function);
        return words(uuid, 4);
    }

    @Override
    public OptionalInt setClockMode(int mode) {
        long function = entryPoints.optional("glSetGpaDeviceClockModeAMDX");
        if (function == NULL) {
            return OptionalInt.empty();
        }
        long modeAndTwoRatios = zeroed(3);
        memPutInt(modeAndTwoRatios, mode);
        return OptionalInt.of(callPI(modeAndTwoRatios, function));
    }

    @Override
    public void close() {
        if (scratch != NULL) {
            nmemFree(scratch);
        }
        scratch = NULL;
        scratchWords = 0;
    }

    /**
     * Returns scratch words, valid until the next call. They are zero, so a call that writes nothing reads as "none".
     * A result can outgrow LWJGL's stack, which the application may have nearly filled.
     */
    private long zeroed(int words) {
        if (words > scratchWords) {
            close();
            scratch = nmemAllocChecked(2L * WORD * words);
            scratchWords = 2 * words;
        }
        // Not memSet, which makes an object where LWJGL 3.4 reaches memory through the foreign function API.
        for (int i = 0; i < words; i++) {
            memPutInt(scratch + (long) WORD * i, 0);
        }
        return scratch;
    }

    private static int count(long address) {
        int count = memGetInt(address);
        return count < 0 || count > MAX_COUNT ? 0 : count;
    }

    private static int[] words(long address, int count) {
        int[] words = new int[count];
        for (int i = 0; i < count; i++) {
            words[i] = memGetInt(address + (long) WORD * i);
        }
        return words;
    }

    /** Drivers disagree on whether the length they report counts the terminator, so it is not used. */
    private static String text(long address) {
        byte[] bytes = new byte[NAME_BYTES];
        int length = 0;
        while (length < NAME_BYTES && memGetByte(address + length) != 0) {
            bytes[length] = memGetByte(address + length);
            length++;
        }
        return new String(bytes, 0, length, StandardCharsets.UTF_8).strip();
    }
}
