package io.github.gpa4j.agent.internal.game;

import java.nio.charset.StandardCharsets;
import org.lwjgl.system.MemoryUtil;

/** Reads what the game passed to GL by address. */
public final class NativeMemory {
    private static final int MAX_TEXT_LENGTH = 256;

    private NativeMemory() {}

    public static int intAt(long address) {
        return MemoryUtil.memGetInt(address);
    }

    public static byte byteAt(long address) {
        return MemoryUtil.memGetByte(address);
    }

    /** Returns the bytes in a GL string, 256 at most. A negative length stands for a terminating zero. */
    public static int textLength(long address, int length) {
        if (address == 0) {
            return 0;
        }
        int limit = length < 0 ? MAX_TEXT_LENGTH : Math.min(length, MAX_TEXT_LENGTH);
        int bytes = 0;
        while (bytes < limit && byteAt(address + bytes) != 0) {
            bytes++;
        }
        return bytes;
    }

    public static String text(long address, int length) {
        return new String(bytes(address, length), StandardCharsets.UTF_8);
    }

    public static byte[] bytes(long address, int length) {
        byte[] bytes = new byte[textLength(address, length)];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = byteAt(address + i);
        }
        return bytes;
    }
}
