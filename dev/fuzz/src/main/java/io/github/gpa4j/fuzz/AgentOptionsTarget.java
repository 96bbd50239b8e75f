package io.github.gpa4j.fuzz;

import io.github.gpa4j.agent.internal.shared.options.AgentOptions;
import io.github.gpa4j.agent.internal.shared.options.OptionText;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;

/** Parses the argument of {@code -javaagent}, and checks that any text survives as an escaped value. */
public final class AgentOptionsTarget {
    /** A definition file is opened, so its name must not lead out of the working folder. */
    private static final Pattern FILE_ELSEWHERE = Pattern.compile("(?is)definitions.*(/|%2f)");

    private AgentOptionsTarget() {}

    /** Tries one input. */
    public static void fuzzerTestOneInput(byte[] bytes) {
        String text = new String(bytes, StandardCharsets.UTF_8);
        String raw = "BLOCK." + text;
        if (!AgentOptions.parse(OptionText.pair("counters", raw)).counters().equals(List.of(raw))) {
            throw new AssertionError("Escaping changed " + raw);
        }
        if (FILE_ELSEWHERE.matcher(text).find()) {
            return;
        }
        try {
            AgentOptions options = AgentOptions.parse(text);
            options.describe();
            options.filter().takes("glDrawElementsInstancedBaseVertexBaseInstance");
        } catch (IllegalArgumentException refusal) {
            Checks.requireOurOwn(refusal);
        }
    }
}
