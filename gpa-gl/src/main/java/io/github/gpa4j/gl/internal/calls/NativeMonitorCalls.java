package io.github.gpa4j.gl.internal.calls;

import static org.lwjgl.system.JNI.callPI;
import static org.lwjgl.system.JNI.callPPPV;
import static org.lwjgl.system.JNI.callPPV;
import static org.lwjgl.system.JNI.callPV;
import static org.lwjgl.system.JNI.callV;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memGetByte;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memPutInt;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;

/** The real driver's monitors. */
final class NativeMonitorCalls implements MonitorCalls {
    private static final int GL_COUNTER_TYPE_AMD = 0x8BC0;
    private static final int GL_PERFMON_RESULT_AVAILABLE_AMD = 0x8BC4;
    private static final int GL_PERFMON_RESULT_SIZE_AMD = 0x8BC5;
    private static final int GL_PERFMON_RESULT_AMD = 0x8BC6;
    private static final int GL_DEVICE_UUID_EXT = 0x9597;

    private static final int WORD = Integer.BYTES;
    private static final int NAME_BYTES = 256;

    /** Far above any real table: a larger count is garbage, and the table is taken to be empty. */
    private static final int MAX_COUNT = 1 << 16;

    private final FunctionTable functions;
    private final List<String> missing = new ArrayList<>();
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

    NativeMonitorCalls(FunctionTable functions, boolean perInstance) {
        this.perInstance = perInstance;
        String suffix = perInstance ? "2AMD" : "AMD";
        this.functions = functions;
        getGroups = find("glGetPerfMonitorGroups" + suffix);
        getCounters = find("glGetPerfMonitorCountersAMD");
        getGroupString = find("glGetPerfMonitorGroupStringAMD");
        getCounterString = find("glGetPerfMonitorCounterStringAMD");
        getCounterInfo = find("glGetPerfMonitorCounterInfoAMD");
        genMonitors = find("glGenPerfMonitorsAMD");
        deleteMonitors = find("glDeletePerfMonitorsAMD");
        selectCounters = find("glSelectPerfMonitorCounters" + suffix);
        beginMonitor = find("glBeginPerfMonitorAMD");
        endMonitor = find("glEndPerfMonitorAMD");
        getCounterData = find("glGetPerfMonitorCounterDataAMD");
    }

    private long find(String name) {
        long address = functions.address(name);
        if (address == NULL) {
            missing.add(name);
        }
        return address;
    }

    @Override
    public List<String> missing() {
        return missing;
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
    public void result(int monitor, int[] words) {
        // The count of bytes written is not read: AMD's own tools do without it, so its driver may never set it.
        long written = functions.words(1 + words.length, Gl.UNWRITTEN);
        callPPV(monitor, GL_PERFMON_RESULT_AMD, WORD * words.length, written + WORD, written, getCounterData);
        for (int i = 0; i < words.length; i++) {
            words[i] = memGetInt(written + WORD * (i + 1L));
        }
    }

    @Override
    public int[] deviceUuid() {
        long function = functions.address("glGetUnsignedBytei_vEXT");
        if (function == NULL) {
            return new int[0];
        }
        long uuid = zeroed(4);
        callPV(GL_DEVICE_UUID_EXT, 0, uuid, function);
        return words(uuid, 4);
    }

    @Override
    public OptionalInt setClockMode(int mode) {
        long function = functions.address("glSetGpaDeviceClockModeAMDX");
        if (function == NULL) {
            return OptionalInt.empty();
        }
        long modeAndTwoRatios = zeroed(3);
        memPutInt(modeAndTwoRatios, mode);
        return OptionalInt.of(callPI(modeAndTwoRatios, function));
    }

    /** Returns scratch words that are zero, so that a call which writes nothing reads as "none". */
    private long zeroed(int words) {
        return functions.words(words, 0);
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
