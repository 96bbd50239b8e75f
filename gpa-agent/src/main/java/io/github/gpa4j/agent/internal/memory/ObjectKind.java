package io.github.gpa4j.agent.internal.memory;

import java.util.Locale;

/** The objects that hold memory. Each kind has names of its own. */
public enum ObjectKind {
    BUFFER,
    TEXTURE,
    RENDERBUFFER,
    MEMORY_ALLOCATION;

    String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
