package io.github.gpa4j.report.internal.shared.places;

import java.util.List;

/** Whose code a frame is in. Any code that is not known to be another's counts as the game's. */
enum CodeOwner {
    /** The agent, LWJGL, an engine's thin wrappers of GL functions, or a language's own library. */
    RUNTIME,
    /** The part of an engine that all its work goes through, and that so tells nothing apart. */
    PLUMBING,
    /** The rest of an engine, such as its shadows or its filters. */
    ENGINE,
    /** The game. */
    GAME;

    private static final List<String> RUNTIMES = List.of(
            "io.github.gpa4j.agent.internal.", "org.lwjgl.", "java.", "javax.", "jdk.", "sun.", "kotlin.", "scala.");
    private static final List<String> PLUMBINGS = List.of(
            "com.badlogic.gdx.",
            "com.crashinvaders.vfx.effects.ShaderVfxEffect",
            "com.crashinvaders.vfx.framebuffer.",
            "com.crashinvaders.vfx.utils.",
            "com.mojang.blaze3d.",
            "com.jme3.material.",
            "com.jme3.renderer.lwjgl.",
            "com.jme3.renderer.opengl.",
            "com.jme3.renderer.pipeline.",
            "com.jme3.renderer.queue.",
            "com.jme3.system.");

    /** An engine's main loop. What lies outside it only started the game. */
    private static final List<String> MAIN_LOOPS =
            List.of("com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application", "com.jme3.system.lwjgl.LwjglWindow");

    static CodeOwner of(JavaFrame frame) {
        String type = frame.className();
        if (startsWithAny(type, RUNTIMES) || isGlFunction(frame.method())) {
            return RUNTIME;
        } else if (startsWithAny(type, PLUMBINGS)) {
            return PLUMBING;
        } else if (type.equals("com.jme3.renderer.RenderManager")) {
            // Of its many layers, this one says that the scene is being drawn.
            return frame.method().equals("renderViewPortQueues") ? ENGINE : PLUMBING;
        }
        return type.startsWith("com.jme3.") ? ENGINE : GAME;
    }

    static boolean isMainLoop(JavaFrame frame) {
        return MAIN_LOOPS.contains(frame.className())
                && (frame.method().equals("loop") || frame.method().equals("run"));
    }

    private static boolean isGlFunction(String method) {
        return method.length() > 2 && method.startsWith("gl") && Character.isUpperCase(method.charAt(2));
    }

    private static boolean startsWithAny(String type, List<String> prefixes) {
        for (String prefix : prefixes) {
            if (type.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }
}
