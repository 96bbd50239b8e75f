package io.github.gpa4j.agent.internal.probes;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A function of a window system that concerns GL contexts.
 *
 * @param system the system, which a context's handle belongs to
 * @param fromEnd the place of the context's handle, counted back from the last argument, because later versions of
 *     LWJGL put an argument of their own in front; for {@code CREATE}, the place of the context to share with
 */
public record WindowFunction(String name, String system, Role role, int fromEnd) {
    private static final Map<String, WindowFunction> ALL = Stream.of(
                    of("GLFW", Role.SWAP, 0, "glfwSwapBuffers"),
                    of("GLFW", Role.CREATE, 0, "glfwCreateWindow"),
                    of("GLFW", Role.MAKE_CURRENT, 0, "glfwMakeContextCurrent"),
                    of("GLFW", Role.DESTROY, 0, "glfwDestroyWindow"),
                    of("GLFW", Role.DESTROY_ALL, 0, "glfwTerminate"),
                    of("EGL", Role.SWAP, 0, "eglSwapBuffers", "eglSwapBuffersRegion2NOK"),
                    of("EGL", Role.SWAP, 0, "eglSwapBuffersWithDamageEXT", "eglSwapBuffersWithDamageKHR"),
                    of("EGL", Role.CREATE, 1, "eglCreateContext"),
                    of("EGL", Role.MAKE_CURRENT, 0, "eglMakeCurrent"),
                    of("EGL", Role.RELEASE, 0, "eglReleaseThread"),
                    of("EGL", Role.DESTROY, 0, "eglDestroyContext"),
                    of("EGL", Role.DESTROY_DISPLAY, 0, "eglTerminate"),
                    of("GLX", Role.SWAP, 0, "glXSwapBuffers"),
                    of("GLX", Role.CREATE, 1, "glXCreateContext", "glXCreateNewContext"),
                    of("GLX", Role.CREATE, 2, "glXCreateContextAttribsARB"),
                    of("GLX", Role.MAKE_CURRENT, 0, "glXMakeCurrent", "glXMakeContextCurrent"),
                    of("GLX", Role.DESTROY, 0, "glXDestroyContext"),
                    of("WGL", Role.SWAP, 0, "SwapBuffers"),
                    of("WGL", Role.CREATE, 1, "wglCreateContextAttribsARB"),
                    of("WGL", Role.SHARE, 0, "wglShareLists"),
                    of("WGL", Role.MAKE_CURRENT, 0, "wglMakeCurrent", "wglMakeContextCurrentARB"),
                    of("WGL", Role.DESTROY, 0, "wglDeleteContext"),
                    of("SDL", Role.SWAP, 0, "SDL_GL_SwapWindow"),
                    of("SDL", Role.SET_ATTRIBUTE, 0, "SDL_GL_SetAttribute"),
                    of("SDL", Role.CREATE_CURRENT, 0, "SDL_GL_CreateContext"),
                    of("SDL", Role.MAKE_CURRENT, 0, "SDL_GL_MakeCurrent"),
                    of("SDL", Role.DESTROY, 0, "SDL_GL_DestroyContext"),
                    of("SDL", Role.MAY_RELEASE, 0, "SDL_DestroyWindow"),
                    of("SDL", Role.DESTROY_ALL, 0, "SDL_Quit"))
            .flatMap(List::stream)
            .collect(Collectors.toUnmodifiableMap(WindowFunction::name, function -> function));

    /** What a function does. */
    public enum Role {
        SWAP,
        CREATE,
        /** Makes a context and makes it current. */
        CREATE_CURRENT,
        SET_ATTRIBUTE,
        SHARE,
        MAKE_CURRENT,
        /** May leave the thread without a context, though it names none. */
        MAY_RELEASE,
        RELEASE,
        DESTROY,
        /** Destroys the contexts of the display in its first argument. */
        DESTROY_DISPLAY,
        DESTROY_ALL
    }

    public static Set<String> names() {
        return ALL.keySet();
    }

    static Optional<WindowFunction> named(String name) {
        return Optional.ofNullable(ALL.get(name));
    }

    private static List<WindowFunction> of(String system, Role role, int fromEnd, String... names) {
        return Arrays.stream(names)
                .map(name -> new WindowFunction(name, system, role, fromEnd))
                .toList();
    }
}
