package io.github.gpa4j.agent.internal.rewrite;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Picks the classes to rewrite. */
public final class LwjglTransformer implements ClassFileTransformer {
    /** Most of the Vulkan binding is structures, named {@code Vk...}, which call no function. */
    private static final Pattern GRAPHICS_CLASS = Pattern.compile("org/lwjgl/(opengl/|opengles/|vulkan/(?!Vk)).*");

    private static final Set<String> WINDOW_CLASSES = Set.of(
            "org/lwjgl/glfw/GLFW", "org/lwjgl/sdl/SDLVideo", "org/lwjgl/sdl/SDLInit", "org/lwjgl/system/windows/GDI32");

    private final Set<String> windowFunctions;
    private final Consumer<ClassLoader> lwjglFound;
    private final Consumer<String> say;
    private final Consumer<Throwable> fault;
    private @Nullable ClassLoader glLoader;
    private boolean secondCopySeen;

    /**
     * Makes a transformer.
     *
     * @param windowFunctions the functions to hook besides GL's own
     * @param lwjglFound told the loader of the first GL or Vulkan class
     */
    public LwjglTransformer(
            Set<String> windowFunctions,
            Consumer<ClassLoader> lwjglFound,
            Consumer<String> say,
            Consumer<Throwable> fault) {
        this.windowFunctions = windowFunctions;
        this.lwjglFound = lwjglFound;
        this.say = say;
        this.fault = fault;
    }

    public void install(Instrumentation instrumentation) {
        for (Class<?> loaded : instrumentation.getAllLoadedClasses()) {
            if (GRAPHICS_CLASS.matcher(loaded.getName().replace('.', '/')).matches()) {
                say.accept("LWJGL was loaded before the agent, so calls will be missed. Put this -javaagent first.");
                break;
            }
        }
        instrumentation.addTransformer(this);
        instrumentation.setNativeMethodPrefix(this, ClassRewriter.PREFIX);
    }

    @Override
    public byte @Nullable [] transform(
            @Nullable ClassLoader loader,
            @Nullable String name,
            @Nullable Class<?> redefined,
            ProtectionDomain domain,
            byte[] bytes) {
        if (loader == null || name == null || !name.startsWith("org/lwjgl/")) {
            return null;
        }
        boolean graphics = GRAPHICS_CLASS.matcher(name).matches();
        if (!graphics && !name.startsWith("org/lwjgl/egl/") && !WINDOW_CLASSES.contains(name)) {
            return null;
        }
        try {
            byte[] rewritten = ClassRewriter.rewrite(bytes, windowFunctions);
            return rewritten == null || !graphics || isFirstCopy(loader) ? rewritten : null;
        } catch (RuntimeException | Error failure) {
            fault.accept(failure);
            return null;
        }
    }

    /** The agent's own GL calls link against one LWJGL, and through another's contexts they could abort the JVM. */
    private synchronized boolean isFirstCopy(ClassLoader loader) {
        if (glLoader == null) {
            glLoader = loader;
            lwjglFound.accept(loader);
        }
        if (!glLoader.equals(loader) && !secondCopySeen) {
            secondCopySeen = true;
            say.accept("a second copy of LWJGL was loaded; only the calls through the first are counted.");
        }
        return glLoader.equals(loader);
    }
}
