package io.github.gpa4j.agent.internal.probes;

import io.github.gpa4j.agent.internal.link.Call;
import io.github.gpa4j.agent.internal.link.Probe;
import io.github.gpa4j.agent.internal.link.Site;
import io.github.gpa4j.agent.internal.memory.BindingPoint;
import io.github.gpa4j.agent.internal.memory.ObjectKind;
import io.github.gpa4j.agent.internal.passes.Hashes;
import io.github.gpa4j.agent.internal.passes.StateFunction;
import io.github.gpa4j.agent.internal.passes.StateWatch;
import io.github.gpa4j.agent.internal.state.ContextState;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL13C;
import org.lwjgl.opengl.GL30;
import org.lwjgl.opengl.GL43;

/** Tells a context's {@link StateWatch} about the calls that set state. */
final class StateProbes {
    private static final Pattern UNIFORM = Pattern.compile(
            "glUniform(?<matrix>Matrix)?(?<columns>[1-4])(x(?<rows>[2-4]))?(f|i|ui)(?<vector>v)?(ARB)?");
    private static final Pattern OTHER_UNIFORM =
            Pattern.compile("gl((Program)?Uniform(Matrix|Handle|[1-4])|Translate|Rotate|Scale|(Load|Mult)Matrix)\\w*");
    private static final Pattern BIND_BUFFER_AT = Pattern.compile("glBindBuffer(Base|Range)\\w*");
    private static final Pattern BUFFER_DATA =
            Pattern.compile("gl((Named)?Buffer(Sub)?Data|Map(Named)?Buffer(Range)?)(ARB|EXT|OES)?");
    private static final Pattern TEX_PARAMETER = Pattern.compile("gl(Tex|Texture|MultiTex)Parameter\\w+");
    private static final Pattern ENABLE = Pattern.compile("gl(En|Dis)able(i|Indexed)\\w*");
    private static final Pattern VERTEX_POINTER =
            Pattern.compile("gl(Vertex(Attrib[IL]?)?Pointer|BindVertexBuffer)\\w*");
    private static final Pattern UNSETTLES_ALL = Pattern.compile("gl(Pop(Client)?Attrib|CallLists?|EndList"
            + "|Delete(Texture|Buffer|VertexArray|Framebuffer|Sampler)s\\w*|VertexArray(Element|Vertex)Buffer)");

    private final boolean timed;

    /** Notes one call. */
    private interface Step {
        void take(StateWatch state, Call call, long nanos);
    }

    StateProbes(boolean timed) {
        this.timed = timed;
    }

    static StateWatch watch(ContextState context) {
        StateWatch watch = context.watch;
        if (watch == null) {
            watch = new StateWatch();
            context.watch = watch;
        }
        return watch;
    }

    /** Returns whether a call that a display list can store was carried out. */
    static boolean tookEffect(Call call) {
        ContextState context = call.caller().context();
        return !context.insideBegin && !context.lastCallFailed && !context.onlyCompiles();
    }

    void attach(Site site, Probe probe) {
        Step step = stepOf(site);
        boolean withTime = timed;
        if (step != null) {
            probe.after(call -> {
                if (tookEffect(call)) {
                    step.take(
                            watch(call.caller().context()),
                            call,
                            withTime ? call.caller().lastNanos() : 0);
                }
            });
        }
    }

    private static @Nullable Step stepOf(Site site) {
        return switch (site.function()) {
            case "glUseProgram", "glUseProgramObjectARB" -> whole(StateFunction.USE_PROGRAM, site);
            case "glActiveTexture", "glActiveTextureARB" -> StateProbes::activeTexture;
            case "glBindTexture" ->
                (state, call, nanos) -> bindTexture(state, state.textureUnit, call.intAt(0), call.intAt(1), nanos);
            case "glBindTextureUnit" ->
                (state, call, nanos) -> bindTexture(state, call.intAt(0), 0, call.intAt(1), nanos);
            case "glBindTextures", "glBindMultiTextureEXT" ->
                (state, call, nanos) -> {
                    state.change(StateFunction.BIND_TEXTURE, nanos);
                    state.forgetAll();
                };
            case "glBindSampler" ->
                (state, call, nanos) -> state.set(StateFunction.BIND_SAMPLER, call.intAt(0), call.intAt(1), nanos);
            case "glBindSamplers" -> changing(StateFunction.BIND_SAMPLER);
            case "glTexParameteri", "glTexParameterf" -> StateProbes::texParameter;
            case "glBindBuffer", "glBindBufferARB" -> StateProbes::bindBuffer;
            case "glBindVertexArray", "glBindVertexArrayOES" -> StateProbes::bindVertexArray;
            case "glBindFramebuffer", "glBindFramebufferEXT" -> StateProbes::bindFramebuffer;
            case "glEnable" -> (state, call, nanos) -> enable(state, call.intAt(0), 1, nanos);
            case "glDisable" -> (state, call, nanos) -> enable(state, call.intAt(0), 0, nanos);
            default -> stepOfFamily(site);
        };
    }

    private static @Nullable Step stepOfFamily(Site site) {
        Matcher name = UNIFORM.matcher(site.function());
        if (name.matches()) {
            return uniform(name, site.arguments());
        } else if (name.usePattern(OTHER_UNIFORM).matches()) {
            return changing(StateFunction.UNIFORM);
        } else if (name.usePattern(BIND_BUFFER_AT).matches()) {
            return (state, call, nanos) -> {
                state.forget(StateFunction.BIND_BUFFER, call.intAt(0));
                state.change(StateFunction.UNIFORM, nanos);
            };
        } else if (name.usePattern(BUFFER_DATA).matches()) {
            return changing(StateFunction.BUFFER_DATA);
        } else if (name.usePattern(TEX_PARAMETER).matches()) {
            return changing(StateFunction.TEX_PARAMETER);
        } else if (name.usePattern(ENABLE).matches()) {
            return changing(StateFunction.ENABLE);
        } else if (name.usePattern(VERTEX_POINTER).matches()) {
            return vertexPointer(site);
        } else if (name.usePattern(UNSETTLES_ALL).matches()) {
            boolean viewport = site.function().equals("glPopAttrib");
            return (state, call, nanos) -> {
                state.forgetAll();
                state.width = viewport ? -1 : state.width;
            };
        }
        return Arrays.stream(StateFunction.values())
                .filter(family -> family.isPlainSetting() && site.function().startsWith(family.glName()))
                .findFirst()
                .map(family -> setting(family, site))
                .orElse(null);
    }

    private static Step setting(StateFunction family, Site site) {
        boolean byAddress = site.function().matches("\\w+v(NV|OES|EXT)?");
        Step step = byAddress ? changing(family) : whole(family, site);
        if (family != StateFunction.VIEWPORT) {
            return step;
        }
        boolean plain = site.function().equals("glViewport");
        return (state, call, nanos) -> {
            step.take(state, call, nanos);
            state.width = plain && call.intAt(3) >= 0 ? call.intAt(2) : -1;
            state.height = call.intAt(3);
        };
    }

    /** A family with one slot. Whichever of its functions sets it, the same call again changes nothing. */
    private static Step whole(StateFunction family, Site site) {
        int function = site.function().hashCode();
        int arguments = site.arguments();
        return (state, call, nanos) -> state.set(family, 0, hash(function, call, arguments), nanos);
    }

    private static Step changing(StateFunction family) {
        return (state, call, nanos) -> state.change(family, nanos);
    }

    /** Folds a call's first so many arguments into a hash. */
    static long hash(long seed, Call call, int arguments) {
        long hash = Hashes.mix(seed, -1);
        for (int i = 0; i < arguments; i++) {
            hash += Hashes.term(i, call.longAt(i));
        }
        return hash;
    }

    private static Step uniform(Matcher name, int arguments) {
        if (name.group("vector") == null) {
            return (state, call, nanos) ->
                    setUniform(state, call, state.follows() ? hash(0, call, arguments) : 0, nanos);
        }
        int columns = Integer.parseInt(name.group("columns"));
        int rows = name.group("rows") == null ? columns : Integer.parseInt(name.group("rows"));
        int words = name.group("matrix") == null ? columns : columns * rows;
        int data = arguments - 1;
        return (state, call, nanos) -> {
            // An array's elements have locations of their own. GL reads nothing for the location -1.
            if (!state.follows() || call.intAt(1) != 1 || call.intAt(0) < 0 || !call.hasInts(data)) {
                state.change(StateFunction.UNIFORM, nanos);
                return;
            }
            long value = hash(0, call, data);
            for (int i = 0; i < words; i++) {
                value += Hashes.term(data + i, call.bits(data, i));
            }
            setUniform(state, call, value, nanos);
        };
    }

    private static void setUniform(StateWatch state, Call call, long value, long nanos) {
        state.set(StateFunction.UNIFORM, Hashes.mix(state.program.serial(), call.intAt(0)), value, nanos);
    }

    private static Step vertexPointer(Site site) {
        int function = site.function().hashCode();
        int arguments = site.arguments();
        if (site.function().startsWith("glBind")) {
            return changing(StateFunction.VERTEX_POINTER);
        }
        boolean generic = site.function().contains("Attrib");
        return (state, call, nanos) -> state.set(
                StateFunction.VERTEX_POINTER,
                Hashes.mix(state.vertexArray, generic ? call.intAt(0) : -1),
                hash(Hashes.mix(function, state.arrayBuffer), call, arguments),
                nanos);
    }

    private static void activeTexture(StateWatch state, Call call, long nanos) {
        state.textureUnit = call.intAt(0) - GL13C.GL_TEXTURE0;
        state.set(StateFunction.ACTIVE_TEXTURE, 0, state.textureUnit, nanos);
    }

    private static void bindTexture(StateWatch state, int unit, int target, int name, long nanos) {
        state.textureBound(unit, target, name);
        state.set(StateFunction.BIND_TEXTURE, unit, Hashes.mix(target, name), nanos);
    }

    private static void texParameter(StateWatch state, Call call, long nanos) {
        int texture = state.textureOn(call.intAt(0));
        if (texture == 0) {
            state.change(StateFunction.TEX_PARAMETER, nanos);
        } else {
            state.set(StateFunction.TEX_PARAMETER, Hashes.mix(texture, call.intAt(1)), call.longAt(2), nanos);
        }
    }

    private static void bindBuffer(StateWatch state, Call call, long nanos) {
        int target = call.intAt(0);
        state.arrayBuffer = target == GL43.GL_ARRAY_BUFFER ? call.intAt(1) : state.arrayBuffer;
        // The element buffer is part of the vertex array.
        long slot = target == GL43.GL_ELEMENT_ARRAY_BUFFER ? Hashes.mix(target, state.vertexArray) : target;
        state.set(StateFunction.BIND_BUFFER, slot, call.intAt(1), nanos);
    }

    private static void bindVertexArray(StateWatch state, Call call, long nanos) {
        state.vertexArray = call.intAt(0);
        state.set(StateFunction.BIND_VERTEX_ARRAY, 0, state.vertexArray, nanos);
    }

    private static void bindFramebuffer(StateWatch state, Call call, long nanos) {
        state.framebuffer = call.intAt(0) == GL30.GL_READ_FRAMEBUFFER ? state.framebuffer : call.intAt(1);
        state.set(StateFunction.BIND_FRAMEBUFFER, 0, hash(0, call, 2), nanos);
    }

    /** The fixed-function pipeline has its switches for texturing once for each unit. */
    private static void enable(StateWatch state, int capability, int on, long nanos) {
        boolean ofUnit = BindingPoint.of(ObjectKind.TEXTURE, capability) != null
                || (capability >= GL11.GL_TEXTURE_GEN_S && capability <= GL11.GL_TEXTURE_GEN_Q);
        state.set(StateFunction.ENABLE, ofUnit ? Hashes.mix(capability, state.textureUnit) : capability, on, nanos);
    }
}
