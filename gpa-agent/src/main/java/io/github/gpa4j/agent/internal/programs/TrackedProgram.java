package io.github.gpa4j.agent.internal.programs;

import io.github.gpa4j.agent.internal.game.GlApi;
import java.util.List;

/** One linked shader program of the game's. */
public final class TrackedProgram {
    /** What is current where the game has no program: the fixed-function pipeline, or a program pipeline. */
    public static final TrackedProgram NONE = new TrackedProgram(0, 0, LinkedSource.absent("there is no program"));

    private final int serial;

    // The catalog sets these, under its lock.
    volatile int name;
    volatile String id = "";
    volatile String label = "";
    volatile List<String> uniforms = List.of();
    volatile LinkedSource source;

    TrackedProgram(int serial, int name, LinkedSource source) {
        this.serial = serial;
        this.name = name;
        this.source = source;
    }

    /** Returns a number that no other program of the run has. */
    public int serial() {
        return serial;
    }

    /** Returns its name in GL. */
    public int name() {
        return name;
    }

    /** Returns its name in the recording, or an empty string while it has none. */
    public String id() {
        return id;
    }

    /** Returns what the game calls it, or an empty string. */
    public String label() {
        return label;
    }

    /** Returns what it was linked from, if the agent or GL still has that. The program must be in use. */
    public LinkedSource source(GlApi gl) {
        LinkedSource held = source;
        if (!held.wasDropped()) {
            return held;
        }
        LinkedSource attached = new ProgramQueries(gl).source(name);
        return attached.fingerprint() == held.fingerprint()
                ? attached
                : LinkedSource.absent("its shaders were detached, and the agent had no room to keep them");
    }

    /** Returns the names of its active uniforms. */
    public List<String> uniforms() {
        return uniforms;
    }
}
