package io.github.gpa4j.agent.internal.probes;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.nio.ByteBuffer;
import java.util.function.LongPredicate;

/**
 * F9 hides and shows the overlay. The key's state is only looked at, so the game still gets its events. GLFW and SDL
 * are reached by reflection, since a game ships one of them at most.
 */
final class OverlayKey {
    private static final int GLFW_KEY_F9 = 298;
    private static final int GLFW_STICKY_KEYS = 0x33002;
    private static final int SDL_SCANCODE_F9 = 66;

    private final String system;
    private LongPredicate isDown = this::connectAndAsk;
    private boolean wasDown;
    private boolean hidden;

    OverlayKey(String system) {
        this.system = system;
    }

    /** Looks at the key, and returns whether the overlay is to be shown. Call it once a frame. */
    boolean showsOverlay(long window) {
        boolean down = isDown.test(window);
        hidden ^= down && !wasDown;
        wasDown = down;
        return !hidden;
    }

    private boolean connectAndAsk(long window) {
        try {
            isDown = switch (system) {
                case "GLFW" -> glfw();
                case "SDL" -> sdl();
                default -> any -> false;
            };
        } catch (ReflectiveOperationException absent) {
            throw new LinkageError("This LWJGL lacks the keyboard functions of " + system + ".", absent);
        }
        return isDown.test(window);
    }

    private static LongPredicate glfw() throws ReflectiveOperationException {
        Class<?> glfw = Class.forName("org.lwjgl.glfw.GLFW");
        MethodType type = MethodType.methodType(int.class, long.class, int.class);
        MethodHandle getKey = MethodHandles.publicLookup().findStatic(glfw, "glfwGetKey", type);
        MethodHandle getInputMode = MethodHandles.publicLookup().findStatic(glfw, "glfwGetInputMode", type);
        // With sticky keys, asking would take the press away from the game.
        return window -> ask(getInputMode, window, GLFW_STICKY_KEYS) == 0 && ask(getKey, window, GLFW_KEY_F9) != 0;
    }

    private static int ask(MethodHandle function, long window, int what) {
        try {
            return (int) function.invokeExact(window, what);
        } catch (Throwable failure) {
            throw new IllegalStateException("GLFW failed to give a key's state.", failure);
        }
    }

    private static LongPredicate sdl() throws ReflectiveOperationException {
        ByteBuffer keys = (ByteBuffer) Class.forName("org.lwjgl.sdl.SDLKeyboard")
                .getMethod("SDL_GetKeyboardState")
                .invoke(null);
        return window -> keys.get(SDL_SCANCODE_F9) != 0;
    }
}
