package io.github.gpa4j.gl.internal;

import io.github.gpa4j.gl.internal.calls.ContextInfo;
import io.github.gpa4j.gl.internal.calls.Gl;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;

/** {@code KHR_debug} groups, which never overflow or underflow the stack that we share with the application. */
final class DebugGroups {
    private static final int MAX_DEBUG_GROUP_STACK_DEPTH = 0x826C;
    private static final int DEBUG_GROUP_STACK_DEPTH = 0x826D;
    private static final int MAX_DEBUG_MESSAGE_LENGTH = 0x9143;
    private static final int MAX_NAME_LENGTH = 1024;

    private final Gl gl;
    private final int greatestDepth;
    private final CharBuffer characters = CharBuffer.allocate(MAX_NAME_LENGTH);
    private final ByteBuffer bytes;
    private final CharsetEncoder encoder =
            StandardCharsets.UTF_8.newEncoder().onMalformedInput(CodingErrorAction.REPLACE);

    DebugGroups(Gl gl, ContextInfo info) {
        this.gl = gl;
        boolean present =
                (info.desktop(43) || info.es(32) || info.has("GL_KHR_debug")) && gl.has(Gl.Calls.DEBUG_GROUPS);
        // The upper half is left for the groups that the application pushes inside our deepest sample.
        greatestDepth = present ? gl.integer(MAX_DEBUG_GROUP_STACK_DEPTH) / 2 : 0;
        // The driver's limit counts a terminating zero.
        int room = present ? gl.integer(MAX_DEBUG_MESSAGE_LENGTH) - 1 : 0;
        bytes = ByteBuffer.allocateDirect(Math.max(0, Math.min(MAX_NAME_LENGTH, room)));
    }

    /** Opens a group if there is room for one. A long name is cut between two characters. */
    boolean push(String name) {
        if (greatestDepth <= 0 || gl.integer(DEBUG_GROUP_STACK_DEPTH) >= greatestDepth) {
            return false;
        }
        characters
                .clear()
                .put(name, 0, Math.min(name.length(), MAX_NAME_LENGTH))
                .flip();
        encoder.reset().encode(characters, bytes.clear(), true);
        gl.pushDebugGroup(bytes);
        return true;
    }

    void pop() {
        // The application may have popped our group already; the default group at depth 1 must stay.
        if (gl.integer(DEBUG_GROUP_STACK_DEPTH) > 1) {
            gl.popDebugGroup();
        }
    }
}
