package io.github.gpa4j.internal.definitions;

/** Whose files something stands in. */
public enum Origin {
    SHIPPED,
    USER
}
