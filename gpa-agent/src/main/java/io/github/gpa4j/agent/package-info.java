/**
 * A Java agent that profiles an unchanged LWJGL 3 program: {@code java -javaagent:gpa-agent.jar=out=game.gpa ...}. It
 * is used through its options, and has no Java API.
 */
@NullMarked
package io.github.gpa4j.agent;

import org.jspecify.annotations.NullMarked;
