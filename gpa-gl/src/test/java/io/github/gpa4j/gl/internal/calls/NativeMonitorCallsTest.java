package io.github.gpa4j.gl.internal.calls;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jna.Callback;
import com.sun.jna.CallbackReference;
import com.sun.jna.Pointer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.lwjgl.system.MemoryUtil;

/** AMD's private entry points, as native functions with the signatures that AMD's headers give them. */
class NativeMonitorCallsTest {
    private static final int INVALID_FRAMEBUFFER_OPERATION = 0x506;

    private final List<Object> received = new ArrayList<>();
    private final Map<String, Callback> functions = new HashMap<>();

    @Test
    void listsGroupsWithTheirInstances() {
        functions.put("glGetPerfMonitorGroups2AMD", (Groups) (count, room, ids, instances) -> {
            count.setInt(0, 2);
            if (room >= 2) {
                ids.write(0, new int[] {7, 9}, 0, 2);
                instances.write(0, new int[] {80, 1}, 0, 2);
            }
        });
        functions.put("glGetPerfMonitorCountersAMD", (Counters) (group, count, maxActive, room, ids) -> {
            count.setInt(0, 3);
            maxActive.setInt(0, 2);
            if (room >= 3) {
                ids.write(0, new int[] {2, 0, 1}, 0, 3);
            }
        });
        functions.put("glGetPerfMonitorGroupStringAMD", (Name)
                (group, room, length, text) -> text.setString(0, group == 7 ? "TA" : "GRBM"));

        call(calls -> received.addAll(calls.groups().stream()
                .map(g -> List.of(g.id(), g.name(), g.instances(), Arrays.toString(g.counters()), g.maxActive()))
                .toList()));

        assertThat(received)
                .containsExactly(List.of(7, "TA", 80, "[0, 1, 2]", 2), List.of(9, "GRBM", 1, "[0, 1, 2]", 2));
    }

    @Test
    void selectsOneInstance() {
        functions.put("glSelectPerfMonitorCounters2AMD", (Select) (monitor, enable, group, instance, count, ids) ->
                received.addAll(List.of(monitor, enable, group, instance, Arrays.toString(ids.getIntArray(0, count)))));
        call(calls -> calls.select(3, true, 7, 79, new int[] {15, 4}));
        assertThat(received).containsExactly(3, (byte) 1, 7, 79, "[15, 4]");
    }

    @Test
    void setsTheClockModeIfTheDriverCan() {
        call(calls -> received.add(calls.setClockMode(2)));
        functions.put("glSetGpaDeviceClockModeAMDX", (ClockMode) info -> info.getInt(0) == 2 ? 1 : 3);
        call(calls -> received.add(calls.setClockMode(2)));
        assertThat(received).containsExactly(OptionalInt.empty(), OptionalInt.of(1));
    }

    @Test
    void beforeVersion3NoFramebufferIsBoundToRaiseAnError() {
        List<String> wanted = new ArrayList<>();
        FunctionTable entryPoints = new FunctionTable(name -> {
            wanted.add(MemoryUtil.memASCII(MemoryUtil.memAddress(name)));
            return 0;
        });

        new NativeErrors(entryPoints, new ContextInfo("", "", "OpenGL ES 2.0", Set.of()))
                .raise(INVALID_FRAMEBUFFER_OPERATION);
        assertThat(wanted).doesNotContain("glBindFramebuffer");
        new NativeErrors(entryPoints, new ContextInfo("", "", "OpenGL ES 3.0", Set.of()))
                .raise(INVALID_FRAMEBUFFER_OPERATION);
        assertThat(wanted).contains("glBindFramebuffer");
    }

    private void call(Consumer<NativeMonitorCalls> use) {
        NativeMonitorCalls calls = new NativeMonitorCalls(
                new FunctionTable(name -> {
                    Callback function = functions.get(MemoryUtil.memASCII(MemoryUtil.memAddress(name)));
                    return function == null ? 0 : Pointer.nativeValue(CallbackReference.getFunctionPointer(function));
                }),
                true);
        use.accept(calls);
    }

    public interface Groups extends Callback {
        void invoke(Pointer count, int room, Pointer ids, Pointer instances);
    }

    public interface Counters extends Callback {
        void invoke(int group, Pointer count, Pointer maxActive, int room, Pointer ids);
    }

    public interface Name extends Callback {
        void invoke(int group, int room, Pointer length, Pointer text);
    }

    public interface Select extends Callback {
        void invoke(int monitor, byte enable, int group, int instance, int count, Pointer ids);
    }

    public interface ClockMode extends Callback {
        int invoke(Pointer info);
    }
}
