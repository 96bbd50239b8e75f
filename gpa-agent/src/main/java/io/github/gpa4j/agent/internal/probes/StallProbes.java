package io.github.gpa4j.agent.internal.probes;

import io.github.gpa4j.agent.internal.activity.ActivityLog;
import io.github.gpa4j.agent.internal.activity.TimedFunction;
import io.github.gpa4j.agent.internal.link.Call;
import io.github.gpa4j.agent.internal.link.Probe;
import io.github.gpa4j.agent.internal.link.Site;
import io.github.gpa4j.agent.internal.memory.ClientPixels;
import io.github.gpa4j.report.internal.shared.activity.ActivityKind;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL30;

/** Tells an {@link ActivityLog} of the calls that can stall a frame: compiles, uploads and waits for the GPU. */
final class StallProbes {
    private static final String SUFFIX = "(ARB|EXT|NV|OES|APPLE)?";

    /** A driver that compiles on other threads makes the game wait when it asks for the result. */
    private static final Pattern COMPILE = Pattern.compile("gl(CompileShader|LinkProgram|(Program|Shader)Binary"
            + "|SpecializeShader|CreateShaderProgramv|Get(Shader|Program|ObjectParameter)iv)" + SUFFIX);

    private static final Pattern VULKAN_COMPILE =
            Pattern.compile("vkCreate(ShaderModule|ShadersEXT|(Graphics|Compute|RayTracing)Pipelines\\w*)");

    private static final Pattern BUFFER = Pattern.compile("gl(Named)?Buffer(?<part>Sub)?(Data|Storage)" + SUFFIX);
    private static final Pattern TEXTURE =
            Pattern.compile("gl(?<compressed>Compressed)?Tex(ture)?(?<part>Sub)?Image(?<sides>[123])D" + SUFFIX);
    private static final Pattern STORAGE =
            Pattern.compile("gl(Generate(Texture)?Mipmap|Tex(ture)?Storage[123]D)" + SUFFIX);
    private static final Pattern READBACK = Pattern.compile(
            "gl(Readn?Pixels|Getn?(Compressed)?Tex(ture)?(Sub)?Image|Get(Named)?BufferSubData)" + SUFFIX);
    private static final Pattern QUERY = Pattern.compile("glGetQueryObjectu?i(64)?v" + SUFFIX);
    private static final Pattern MAP = Pattern.compile("glMap(Named)?Buffer(?<range>Range)?" + SUFFIX);
    private static final Pattern FENCE = Pattern.compile("gl(ClientWaitSync|FinishFence)" + SUFFIX);

    private final ActivityLog log;

    StallProbes(ActivityLog log) {
        this.log = log;
    }

    /** Returns whether a site's calls can block or cause a hitch, so that each must be timed. */
    static boolean canStall(Site site) {
        return stallOf(site) != null;
    }

    /** Attaches to a site whose calls are timed. */
    void attach(Site site, Probe probe) {
        Stall stall = stallOf(site);
        if (stall == null) {
            return;
        }
        TimedFunction function = log.function(stall.kind(), site.function());
        probe.after(call -> {
            if (stall.applies().test(call)) {
                log.called(
                        function,
                        call.caller().lastNanos(),
                        Math.max(0, stall.bytes().applyAsLong(call)));
            }
        });
    }

    private static @Nullable Stall stallOf(Site site) {
        if (site.function().startsWith("vk")) {
            return stallOfVulkan(site.function());
        }
        Matcher name = COMPILE.matcher(site.function());
        if (name.matches()) {
            return always(ActivityKind.COMPILE);
        } else if (name.usePattern(BUFFER).matches()) {
            // BufferSubData takes an offset before the size. The others may be given no data.
            boolean part = name.group("part") != null;
            return upload(call -> part ? call.longAt(2) : call.hasInts(2) ? call.longAt(1) : 0);
        } else if (name.usePattern(TEXTURE).matches()) {
            return upload(textureBytes(name, site.arguments() - 1));
        } else if (name.usePattern(STORAGE).matches()) {
            return always(ActivityKind.UPLOAD);
        } else if (name.usePattern(READBACK).matches()) {
            return always(ActivityKind.READBACK);
        } else if (name.usePattern(QUERY).matches()) {
            return new Stall(ActivityKind.QUERY, call -> call.intAt(1) == GL30.GL_QUERY_RESULT, call -> 0);
        } else if (name.usePattern(MAP).matches()) {
            Predicate<Call> synchronizes = call -> (call.intAt(3) & GL30.GL_MAP_UNSYNCHRONIZED_BIT) == 0;
            return new Stall(ActivityKind.MAP, name.group("range") == null ? call -> true : synchronizes, call -> 0);
        } else if (name.usePattern(FENCE).matches()) {
            return always(ActivityKind.FENCE);
        }
        return site.function().equals("glFinish") ? always(ActivityKind.FINISH) : null;
    }

    private static Stall always(ActivityKind kind) {
        return new Stall(kind, call -> true, call -> 0);
    }

    private static @Nullable Stall stallOfVulkan(String function) {
        if (VULKAN_COMPILE.matcher(function).matches()) {
            return always(ActivityKind.COMPILE);
        }
        return switch (function) {
            case "vkQueueWaitIdle", "vkDeviceWaitIdle" -> always(ActivityKind.FINISH);
            case "vkWaitForFences", "vkWaitSemaphores", "vkWaitSemaphoresKHR" -> always(ActivityKind.FENCE);
            // Some drivers wait here even when they are not asked to.
            case "vkGetQueryPoolResults" -> always(ActivityKind.QUERY);
            default -> null;
        };
    }

    private static Stall upload(ToLongFunction<Call> bytes) {
        return new Stall(ActivityKind.UPLOAD, call -> true, bytes);
    }

    /**
     * Every variant ends in the sides, a border unless it fills a part, the format, the type and the pixels. A
     * compressed one has its size before the pixels.
     */
    private static ToLongFunction<Call> textureBytes(Matcher name, int pixels) {
        boolean part = name.group("part") != null;
        boolean compressed = name.group("compressed") != null;
        int sides = Integer.parseInt(name.group("sides"));
        int width = pixels - (part ? 2 : 3) - sides;
        return call -> {
            if (!part && !call.hasInts(pixels)) {
                return 0;
            } else if (compressed) {
                return call.intAt(pixels - 1);
            }
            long bytes = ClientPixels.bytes(call.intAt(pixels - 2), call.intAt(pixels - 1));
            for (int side = 0; side < sides; side++) {
                bytes *= call.intAt(width + side);
            }
            return bytes;
        };
    }

    private record Stall(ActivityKind kind, Predicate<Call> applies, ToLongFunction<Call> bytes) {}
}
