package io.github.gpa4j.agent.internal.trace;

import io.github.gpa4j.agent.internal.game.NativeMemory;
import io.github.gpa4j.agent.internal.link.Call;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;

/** The functions whose last argument is a label or a name, by how they give its length. */
enum TextArgument {
    /** It ends with a zero. */
    TERMINATED("gl(Get(Uniform|Attrib|FragData|Varying|SubroutineUniform|ProgramResource)Location(Index)?"
            + "|Get(UniformBlock|FragData|Subroutine|ProgramResource)Index"
            + "|Bind(Attrib|FragData)Location(Indexed)?)(ARB|EXT|NV)?"),
    /** The argument before it is its length, or is negative if it ends with a zero. */
    COUNTED("gl(Object(Ptr)?Label|PushDebugGroup|DebugMessageInsert)(KHR|ARB)?"),
    /** Likewise, but a length of 0 also says that it ends with a zero. */
    COUNTED_UNLESS_ZERO("gl(LabelObjectEXT|PushGroupMarkerEXT|InsertEventMarkerEXT|StringMarkerGREMEDY)");

    private final Pattern functions;

    TextArgument(String functions) {
        this.functions = Pattern.compile(functions);
    }

    static Optional<TextArgument> of(String function) {
        return Arrays.stream(values())
                .filter(kind -> kind.functions.matcher(function).matches())
                .findFirst();
    }

    /** Copies the text of a call with so many arguments, while the game's memory still holds it. */
    byte[] read(Call call, int arguments) {
        int stated = this == TERMINATED ? -1 : call.intAt(arguments - 2);
        return NativeMemory.bytes(call.longAt(arguments - 1), stated == 0 && this == COUNTED_UNLESS_ZERO ? -1 : stated);
    }
}
