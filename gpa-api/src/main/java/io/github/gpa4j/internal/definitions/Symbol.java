package io.github.gpa4j.internal.definitions;

import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.spi.Query;
import org.jspecify.annotations.Nullable;

/**
 * One counter, term or constant. A user's and a shipped one may have the same name, since a later release can ship any.
 *
 * @param key the name, in the form that is compared
 * @param origin who declared it. A shipped counter whose formula a user has replaced is still shipped.
 */
record Symbol(String key, Origin origin) {
    static Symbol of(String name, Origin origin) {
        return new Symbol(Names.key(name), origin);
    }

    // The generated methods are linked at their first use, which costs a cold JVM tens of milliseconds.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Symbol symbol && symbol.origin == origin && symbol.key.equals(key);
    }

    @Override
    public int hashCode() {
        return key.hashCode();
    }

    /** Returns the query that this stands for, or null. */
    @Nullable
    Query query() {
        return origin == Origin.SHIPPED ? Query.named(key) : null;
    }
}
