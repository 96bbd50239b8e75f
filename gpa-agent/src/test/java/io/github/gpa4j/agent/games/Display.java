package io.github.gpa4j.agent.games;

import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL10;
import org.lwjgl.egl.EGL12;
import org.lwjgl.egl.EGL13;
import org.lwjgl.egl.EGL14;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLX;
import org.lwjgl.opengl.GLX13;
import org.lwjgl.opengles.GLES;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLVideo;
import org.lwjgl.system.JNI;
import org.lwjgl.system.linux.X11;

/** A current compatibility context of each window system. The games need only LWJGL, as real ones do. */
record Display(long context, Runnable swap, Runnable destroy) implements AutoCloseable {
    private static final int SIDE = 64;
    private static final int EGL_PLATFORM_SURFACELESS_MESA = 0x31DD;

    static Display open(String system) {
        Display display =
                switch (system) {
                    case "glfw" -> glfw();
                    case "glx" -> glx();
                    case "sdl" -> sdl();
                    default -> egl(EGL14.EGL_OPENGL_API, 0);
                };
        GL.createCapabilities();
        return display;
    }

    static Display sharing(long context) {
        Display display = egl(EGL14.EGL_OPENGL_API, context);
        GL.createCapabilities();
        return display;
    }

    static Display es() {
        Display display = egl(EGL12.EGL_OPENGL_ES_API, 0);
        GLES.createCapabilities();
        return display;
    }

    @Override
    public void close() {
        destroy.run();
    }

    private static Display egl(int api, long share) {
        long getDisplay = EGL.getFunctionProvider().getFunctionAddress("eglGetPlatformDisplay");
        long display = JNI.callPPP(EGL_PLATFORM_SURFACELESS_MESA, 0L, 0L, getDisplay);
        EGL10.eglInitialize(display, new int[1], new int[1]);
        EGL12.eglBindAPI(api);
        PointerBuffer config = PointerBuffer.allocateDirect(1);
        int[] wanted = {EGL10.EGL_SURFACE_TYPE, EGL10.EGL_PBUFFER_BIT, EGL12.EGL_RENDERABLE_TYPE, 8, EGL10.EGL_NONE};
        EGL10.eglChooseConfig(display, wanted, config, new int[1]);
        int[] size = {EGL10.EGL_WIDTH, SIDE, EGL10.EGL_HEIGHT, SIDE, EGL10.EGL_NONE};
        long surface = EGL10.eglCreatePbufferSurface(display, config.get(0), size);
        int[] version = {EGL13.EGL_CONTEXT_CLIENT_VERSION, api == EGL14.EGL_OPENGL_API ? 1 : 3, EGL10.EGL_NONE};
        long context = EGL10.eglCreateContext(display, config.get(0), share, version);
        EGL10.eglMakeCurrent(display, surface, surface, context);
        return new Display(context, () -> EGL10.eglSwapBuffers(display, surface), () -> {
            EGL10.eglMakeCurrent(display, 0, 0, 0);
            EGL10.eglDestroyContext(display, context);
        });
    }

    private static Display glfw() {
        GLFW.glfwInit();
        long window = GLFW.glfwCreateWindow(SIDE, SIDE, "game", 0, 0);
        GLFW.glfwMakeContextCurrent(window);
        return new Display(window, () -> GLFW.glfwSwapBuffers(window), () -> {
            // From here on any GL call, the agent's included, would abort the JVM.
            GL.setCapabilities(null);
            GLFW.glfwTerminate();
        });
    }

    private static Display glx() {
        long display = X11.nXOpenDisplay(0);
        int[] wanted = {GLX13.GLX_DRAWABLE_TYPE, GLX13.GLX_PBUFFER_BIT, 0};
        long config = GLX13.glXChooseFBConfig(display, 0, wanted).get(0);
        int[] size = {GLX13.GLX_PBUFFER_WIDTH, SIDE, GLX13.GLX_PBUFFER_HEIGHT, SIDE, 0};
        long surface = GLX13.glXCreatePbuffer(display, config, size);
        long context = GLX13.glXCreateNewContext(display, config, GLX13.GLX_RGBA_TYPE, 0, true);
        GLX13.glXMakeContextCurrent(display, surface, surface, context);
        return new Display(
                context, () -> GLX.glXSwapBuffers(display, surface), () -> GLX.glXDestroyContext(display, context));
    }

    private static Display sdl() {
        SDLInit.SDL_Init(SDLInit.SDL_INIT_VIDEO);
        long window = SDLVideo.SDL_CreateWindow("game", SIDE, SIDE, SDLVideo.SDL_WINDOW_OPENGL);
        long context = SDLVideo.SDL_GL_CreateContext(window);
        return new Display(context, () -> SDLVideo.SDL_GL_SwapWindow(window), () -> {
            SDLVideo.SDL_GL_DestroyContext(context);
            SDLInit.SDL_Quit();
        });
    }
}
