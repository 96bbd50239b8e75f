package io.github.gpa4j.agent.internal.link;

import java.lang.invoke.MethodType;

/**
 * One place where LWJGL leaves Java.
 *
 * @param function the C function's name
 * @param owner the LWJGL class that holds the place
 * @param arguments how many of the parameters in {@code type} are the function's own
 */
public record Site(String function, Class<?> owner, MethodType type, int arguments) {}
