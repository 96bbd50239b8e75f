package io.github.gpa4j.agent.internal;

import io.github.gpa4j.internal.shared.text.Names;
import java.io.PrintStream;

/** The agent's voice: standard error as it was before the game could redirect it. */
final class Console {
    private static final PrintStream ERR = System.err;

    private Console() {}

    /** Takes hold of the stream. Call it before the game starts. */
    static void capture() {
        ERR.flush();
    }

    static void say(String line) {
        print("gpa4j: " + line);
    }

    static void print(String text) {
        ERR.println(Names.printableLines(text.stripTrailing()));
        ERR.flush();
    }
}
