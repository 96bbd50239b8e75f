package io.github.gpa4j.agent.internal.game;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * Turns the names of debug groups into strings, without allocating for a name that it has seen lately. Threads may
 * share one: its entries are immutable, so a race costs only a second look.
 */
public final class GroupNames {
    private static final int SIZE = 4096;
    private static final int PLACES_TRIED = 8;

    /** Long names get few of the places, which keeps the cache under 1 MB. */
    private static final int PLACES_FOR_LONG_NAMES = 256;

    private static final int SHORT_NAME = 48;

    private final @Nullable Name[] cache = new Name[SIZE];

    private record Name(byte[] bytes, String text) {
        boolean isAt(long address, int length) {
            boolean same = bytes.length == length;
            for (int i = 0; same && i < length; i++) {
                same = bytes[i] == NativeMemory.byteAt(address + i);
            }
            return same;
        }
    }

    /** Returns the name at an address, where a negative length stands for a terminating zero. */
    public String at(long address, int statedLength) {
        int length = NativeMemory.textLength(address, statedLength);
        int hash = 0;
        for (int i = 0; i < length; i++) {
            hash = 31 * hash + NativeMemory.byteAt(address + i);
        }
        int place = 0;
        for (int tried = 0; tried < PLACES_TRIED; tried++) {
            place = Math.floorMod(hash * PLACES_TRIED + tried, length > SHORT_NAME ? PLACES_FOR_LONG_NAMES : SIZE);
            Name name = cache[place];
            if (name == null) {
                break;
            } else if (name.isAt(address, length)) {
                return name.text;
            }
        }
        byte[] bytes = NativeMemory.bytes(address, length);
        String text = new String(bytes, StandardCharsets.UTF_8);
        Name name = new Name(bytes, text.isBlank() ? "(unnamed)" : text);
        cache[place] = name;
        return name.text;
    }
}
