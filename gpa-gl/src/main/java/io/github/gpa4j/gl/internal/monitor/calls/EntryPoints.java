package io.github.gpa4j.gl.internal.monitor.calls;

import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.FunctionProvider;

/** Looks functions up and remembers which were missing, since LWJGL aborts the JVM on a call to address 0. */
final class EntryPoints {
    private final FunctionProvider functions;
    private final List<String> missing = new ArrayList<>();

    EntryPoints(FunctionProvider functions) {
        this.functions = functions;
    }

    long required(String name) {
        long address = optional(name);
        if (address == 0) {
            missing.add(name);
        }
        return address;
    }

    long optional(String name) {
        return functions.getFunctionAddress(name);
    }

    List<String> missing() {
        return missing;
    }
}
