package io.github.gpa4j.agent.internal.probes;

import io.github.gpa4j.agent.internal.game.GlApi;
import io.github.gpa4j.agent.internal.game.NativeMemory;
import io.github.gpa4j.agent.internal.link.Call;
import io.github.gpa4j.agent.internal.link.Glance;
import io.github.gpa4j.agent.internal.link.Observer;
import io.github.gpa4j.agent.internal.link.Probe;
import io.github.gpa4j.agent.internal.link.Site;
import io.github.gpa4j.agent.internal.memory.BindingPoint;
import io.github.gpa4j.agent.internal.memory.Image;
import io.github.gpa4j.agent.internal.memory.ObjectKind;
import io.github.gpa4j.agent.internal.memory.ObjectTable;
import io.github.gpa4j.agent.internal.state.ContextState;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.EXTDirectStateAccess;
import org.lwjgl.opengl.GL43;
import org.lwjgl.opengl.GL45C;

/** Follows buffers, textures and renderbuffers from the calls that bind, fill and delete them. */
final class MemoryProbes {
    private static final Pattern BUFFER = Pattern.compile("gl(Named)?Buffer(Data|Storage)(ARB|EXT|MemEXT)?");
    private static final Pattern RENDERBUFFER = Pattern.compile("gl(Named)?RenderbufferStorage(Multisample)?\\w*");
    private static final Pattern TEXTURE = Pattern.compile("gl(?<how>Compressed|Copy)?Tex(?<named>ture)?"
            + "(?<what>Image|Storage)(?<memory>Mem)?(Attribs)?(?<sides>[123])D(?<multisample>Multisample)?"
            + "(?<suffix>ARB|EXT|NV|OES)?");
    private static final Pattern BIND_BUFFER_AT = Pattern.compile("glBindBuffer(Base|Range|Offset)\\w*");
    private static final Pattern UNSETTLES_TEXTURES =
            Pattern.compile("gl(ActiveTexture(ARB)?|BindTextures|BindTextureUnit|BindMultiTextureEXT)");
    private static final Pattern UNSETTLES_ALL = Pattern.compile("gl((Bind|Delete)(VertexArray|TransformFeedback)\\w*"
            + "|VertexArrayElementBuffer|Pop(Client)?Attrib|CallLists?|EndList)");

    private final Runnable recordPeak;

    MemoryProbes(Runnable recordPeak) {
        this.recordPeak = recordPeak;
    }

    void attach(Site site, Probe probe) {
        Glance glance = glanceOf(site.function());
        if (glance != null) {
            probe.glance(glance);
        }
        Observer observer = observerOf(site);
        if (observer != null) {
            probe.after(call -> {
                if (!call.caller().context().lastCallFailed) {
                    observer.observe(call);
                }
            });
        }
    }

    private static @Nullable Glance glanceOf(String function) {
        if (UNSETTLES_TEXTURES.matcher(function).matches()) {
            return (context, first, second) -> context.bindings.forgetTextures();
        } else if (UNSETTLES_ALL.matcher(function).matches()) {
            return (context, first, second) -> context.bindings.forgetAll();
        }
        return switch (function) {
            case "glBindBuffer", "glBindBufferARB" -> bind(ObjectKind.BUFFER);
            case "glBindTexture" ->
                (context, target, name) -> {
                    BindingPoint point = BindingPoint.of(ObjectKind.TEXTURE, target);
                    context.bindings.set(point, name);
                    context.objects.textureBound(name, point);
                };
            case "glTexParameteri",
                    "glTexParameterf",
                    "glTexParameteriv",
                    "glTexParameterfv",
                    "glTextureParameteri",
                    "glTextureParameterf",
                    "glTextureParameteriv",
                    "glTextureParameterfv" ->
                (context, texture, parameter) -> {
                    if (parameter == GL43.GL_TEXTURE_MAX_LEVEL) {
                        context.objects.maxLevelChanged();
                    }
                };
            case "glBindRenderbuffer", "glBindRenderbufferEXT" -> bind(ObjectKind.RENDERBUFFER);
            default -> null;
        };
    }

    private static Glance bind(ObjectKind kind) {
        return (context, target, name) -> context.bindings.set(BindingPoint.of(kind, target), name);
    }

    private @Nullable Observer observerOf(Site site) {
        GlApi gl = GlApi.of(site.owner());
        return switch (site.function()) {
            case "glDeleteBuffers", "glDeleteBuffersARB" -> delete(ObjectKind.BUFFER);
            case "glDeleteTextures" -> delete(ObjectKind.TEXTURE);
            case "glDeleteRenderbuffers", "glDeleteRenderbuffersEXT" -> delete(ObjectKind.RENDERBUFFER);
            case "glCreateTextures" -> MemoryProbes::createTextures;
            case "glObjectLabel", "glObjectLabelKHR" -> MemoryProbes::label;
            case "glTextureView", "glTextureViewEXT", "glTextureViewOES" ->
                call -> objects(call).view(call.intAt(0), call.intAt(2));
            case "glGenerateMipmap", "glGenerateMipmapEXT" -> {
                ToIntFunction<Call> maxLevel = call -> gl.maxLevel(call.intAt(0));
                yield call -> mipmaps(call, bound(call, gl, ObjectKind.TEXTURE), maxLevel);
            }
            case "glGenerateTextureMipmap" ->
                call -> mipmaps(
                        call,
                        call.intAt(0),
                        each -> GL45C.glGetTextureParameteri(each.intAt(0), GL43.GL_TEXTURE_MAX_LEVEL));
            case "glGenerateTextureMipmapEXT" ->
                call -> mipmaps(
                        call,
                        call.intAt(0),
                        each -> EXTDirectStateAccess.glGetTextureParameteriEXT(
                                each.intAt(0), each.intAt(1), GL43.GL_TEXTURE_MAX_LEVEL));
            default -> observerOfFamily(site, gl);
        };
    }

    private static @Nullable Observer observerOfFamily(Site site, GlApi gl) {
        Matcher name = BUFFER.matcher(site.function());
        if (name.matches()) {
            return buffer(gl, name.group(1) != null);
        } else if (name.usePattern(RENDERBUFFER).matches()) {
            return renderbuffer(gl, name.group(1) != null, name.group(2) != null, site.arguments());
        } else if (name.usePattern(TEXTURE).matches()) {
            return TextureCall.of(gl, name);
        } else if (name.usePattern(BIND_BUFFER_AT).matches()) {
            return call -> call.caller()
                    .context()
                    .bindings
                    .set(BindingPoint.of(ObjectKind.BUFFER, call.intAt(0)), call.intAt(2));
        }
        return null;
    }

    static ObjectTable objects(Call call) {
        return call.caller().context().objects;
    }

    /** Returns the object bound to the target in a call's first argument, or 0 if there is none. */
    static int bound(Call call, GlApi gl, ObjectKind kind) {
        BindingPoint point = BindingPoint.of(kind, call.intAt(0));
        ContextState context = call.caller().context();
        if (point == null || context.insideBegin) {
            return 0;
        }
        if (context.onlyCompiles()) {
            // The texture bindings seen since glNewList were stored, and not carried out.
            context.bindings.forgetTextures();
        }
        if (!context.bindings.knows(point)) {
            context.bindings.set(point, gl.integer(point.query()));
        }
        return context.bindings.get(point);
    }

    private static Observer buffer(GlApi gl, boolean named) {
        return call -> {
            int name = named ? call.intAt(0) : bound(call, gl, ObjectKind.BUFFER);
            if (name != 0 && call.longAt(1) >= 0) {
                objects(call).buffer(name, call.longAt(1));
            }
        };
    }

    /** Every variant ends in the format, the width and the height. */
    private static Observer renderbuffer(GlApi gl, boolean named, boolean multisample, int arguments) {
        return call -> {
            int name = named ? call.intAt(0) : bound(call, gl, ObjectKind.RENDERBUFFER);
            int samples = multisample ? call.intAt(1) : 1;
            Image image = new Image(
                    call.intAt(arguments - 2), call.intAt(arguments - 1), 1, samples, call.intAt(arguments - 3), -1);
            if (name != 0 && image.isPossible()) {
                objects(call).image(ObjectKind.RENDERBUFFER, name, 0, 0, image);
            }
        };
    }

    private Observer delete(ObjectKind kind) {
        return call -> {
            if (objects(call).claimNewPeak()) {
                recordPeak.run();
            }
            for (int i = 0; call.hasInts(1) && i < call.intAt(0); i++) {
                objects(call).delete(kind, call.element(1, i));
            }
            call.caller().context().bindings.forgetAll();
        };
    }

    /** Asks GL for the last level only when the answer may be new, since games make mipmaps in every frame. */
    private static void mipmaps(Call call, int name, ToIntFunction<Call> maxLevel) {
        if (objects(call).mayGainMipmaps(name)) {
            objects(call).mipmaps(name, maxLevel.applyAsInt(call));
        }
    }

    private static void createTextures(Call call) {
        BindingPoint target = BindingPoint.of(ObjectKind.TEXTURE, call.intAt(0));
        for (int i = 0; target != null && call.hasInts(2) && i < call.intAt(1); i++) {
            objects(call).textureTarget(call.element(2, i), target);
        }
    }

    private static void label(Call call) {
        ObjectKind kind =
                switch (call.intAt(0)) {
                    case GL43.GL_BUFFER -> ObjectKind.BUFFER;
                    case GL43.GL_TEXTURE -> ObjectKind.TEXTURE;
                    case GL43.GL_RENDERBUFFER -> ObjectKind.RENDERBUFFER;
                    default -> null;
                };
        if (kind != null) {
            objects(call).label(kind, call.intAt(1), NativeMemory.text(call.longAt(3), call.intAt(2)));
        }
    }
}
