package io.github.gpa4j.agent.internal.probes;

import io.github.gpa4j.agent.internal.link.Call;
import io.github.gpa4j.agent.internal.link.Observer;
import io.github.gpa4j.agent.internal.link.Probe;
import io.github.gpa4j.agent.internal.link.Site;
import io.github.gpa4j.agent.internal.passes.PassTracker;
import io.github.gpa4j.agent.internal.state.ContextState;
import io.github.gpa4j.agent.internal.state.Primitive;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL43;

/** Counts draws, with their vertices and primitives where the call states them. */
final class DrawProbes {
    private static final Pattern SINGLE = Pattern.compile("glDraw(Arrays|Elements|RangeElements)(Instanced)?\\w*");
    private static final Pattern MULTIPLE = Pattern.compile("glMultiDraw(Arrays|Elements)\\w*");
    private static final Pattern OPAQUE = Pattern.compile(
            "gl((Multi)?DrawMeshTasks|DrawCommands|EvalMesh|DrawTexture" + "|(Multi)?Draw(Range)?ElementArray)\\w*");
    private static final Pattern MESH_DRAWS = Pattern.compile("glMultiDrawMeshTasksIndirect(NV|EXT)");
    private static final Pattern VERTEX = Pattern.compile("glVertexP?[234]\\w+|glArrayElement");
    private static final Pattern RECTANGLE = Pattern.compile("glRect[sifd]v?");

    private final FunctionSlots slots;

    /** Immediate mode's vertices are read off the call counts, which costs its many calls nothing more. */
    private volatile int[] vertexSlots = {};

    DrawProbes(FunctionSlots slots) {
        this.slots = slots;
    }

    /** Returns whether a function is a whole draw, or several. */
    static boolean draws(String function) {
        return observerOfDraw(function) != null;
    }

    void attach(Site site, Probe probe) {
        String function = site.function();
        Observer draw = observerOfDraw(function);
        if (draw != null) {
            probe.after(call -> {
                if (!call.caller().context().onlyCompiles()) {
                    draw.observe(call);
                }
            });
        } else if (VERTEX.matcher(function).matches()) {
            countVertices(function, probe);
        }
        switch (function) {
            case "glBegin" -> probe.after(this::begin);
            case "glEnd" -> probe.after(this::end);
            case "glNewList" -> probe.after(DrawProbes::newList);
            case "glEndList" -> probe.after(DrawProbes::endList);
            case "glCallList", "glCallLists", "glPopAttrib", "glPopClientAttrib" ->
                probe.after(call -> call.caller().context().drawSettings.forget());
            case "glPatchParameteri", "glPatchParameteriEXT", "glPatchParameteriOES" -> probe.after(DrawProbes::patch);
            case "glEnable" -> probe.glance((context, state, unused) -> context.drawSettings.enable(state));
            case "glDisable" -> probe.glance((context, state, unused) -> context.drawSettings.disable(state));
            default -> {}
        }
    }

    private static void newList(Call call) {
        ContextState context = call.caller().context();
        int mode = call.intAt(1);
        boolean valid = call.intAt(0) != 0 && (mode == GL11.GL_COMPILE || mode == GL11.GL_COMPILE_AND_EXECUTE);
        if (valid && context.takesQueries()) {
            context.listMode = mode;
        }
    }

    private static void endList(Call call) {
        ContextState context = call.caller().context();
        // A list may hold a glBegin without its glEnd.
        context.insideBegin &= !context.onlyCompiles();
        context.listMode = 0;
        context.drawSettings.forget();
    }

    private static @Nullable Observer observerOfDraw(String function) {
        Matcher single = SINGLE.matcher(function);
        Matcher multiple = MULTIPLE.matcher(function);
        if (single.matches()) {
            return function.contains("Indirect") ? call -> unknown(call, 1) : single(single);
        } else if (multiple.matches()) {
            return multiple(function, multiple.group(1).equals("Arrays"));
        } else if (function.startsWith("glDrawTransformFeedback")) {
            return call -> unknown(call, 1);
        } else if (MESH_DRAWS.matcher(function).matches()) {
            return call -> countUnknown(call, Primitive.OTHER, call.intAt(1));
        } else if (function.equals("glCallList")) {
            return call -> countUnknown(call, Primitive.DISPLAY_LIST, 1);
        } else if (function.equals("glCallLists")) {
            return call -> countUnknown(call, Primitive.DISPLAY_LIST, call.intAt(0));
        } else if (RECTANGLE.matcher(function).matches()) {
            return call -> count(call, Primitive.GL_POLYGON, 4, 1, 1);
        }
        return OPAQUE.matcher(function).matches() ? call -> countUnknown(call, Primitive.OTHER, 1) : null;
    }

    private static Observer single(Matcher name) {
        boolean arrays = name.group(1).equals("Arrays");
        int count = arrays ? 2 : name.group(1).equals("Elements") ? 1 : 3;
        if (name.group(2) == null) {
            return call -> stated(call, !arrays, call.intAt(count), 1);
        }
        int instances = arrays ? 3 : 4;
        return call -> stated(call, !arrays, call.intAt(count), call.intAt(instances));
    }

    private static Observer multiple(String function, boolean arrays) {
        if (function.contains("Count")) {
            // Even the number of draws is in a buffer.
            return call -> unknown(call, 1);
        } else if (function.contains("Indirect")) {
            int draws = arrays ? 2 : 3;
            return call -> unknown(call, call.intAt(draws));
        }
        int counts = arrays ? 2 : 1;
        int draws = arrays ? 3 : 4;
        return call -> {
            for (int i = 0; call.hasInts(counts) && i < call.intAt(draws); i++) {
                stated(call, !arrays, call.element(counts, i), 1);
            }
        };
    }

    private static void stated(Call call, boolean indexed, int vertices, int instances) {
        Primitive type = Primitive.of(call.intAt(0));
        ContextState context = call.caller().context();
        if (type == null || context.insideBegin) {
            return;
        }
        if (indexed && type.isConnected() && vertices > 0 && instances > 0 && context.drawSettings.restarts()) {
            // Only the indices say where one strip ends and the next begins.
            countUnknown(call, type, 1);
        } else {
            count(call, type, vertices, instances, context.drawSettings.patchVertices(type));
        }
    }

    private static void unknown(Call call, int draws) {
        Primitive type = Primitive.of(call.intAt(0));
        if (type != null) {
            countUnknown(call, type, draws);
        }
    }

    private static void count(Call call, Primitive type, long vertices, long instances, int patchVertices) {
        call.caller().counts().draws().count(type, vertices, instances, patchVertices);
        PassTracker passes = call.caller().context().passes;
        if (passes != null && vertices >= 0 && instances >= 0) {
            passes.drew(1, 0, vertices * instances, type.madeOf(vertices, patchVertices) * instances);
        }
    }

    private static void countUnknown(Call call, Primitive type, long draws) {
        call.caller().counts().draws().countUnknown(type, draws);
        PassTracker passes = call.caller().context().passes;
        if (passes != null && draws > 0) {
            passes.drew(draws, draws, 0, 0);
        }
    }

    private static void patch(Call call) {
        if (call.intAt(0) == GL43.GL_PATCH_VERTICES && call.intAt(1) > 0) {
            call.caller().context().drawSettings.patchVertices(call.intAt(1));
        }
    }

    private synchronized void countVertices(String function, Probe probe) {
        int slot = slots.of(function);
        if (!probe.counts()) {
            probe.count(slot, false);
        }
        vertexSlots = IntStream.concat(Arrays.stream(vertexSlots), IntStream.of(slot))
                .distinct()
                .toArray();
    }

    private long verticesSoFar(Call call) {
        long vertices = 0;
        for (int slot : vertexSlots) {
            vertices += call.caller().counts().calls(slot);
        }
        return vertices;
    }

    private void begin(Call call) {
        ContextState context = call.caller().context();
        if (!context.insideBegin && Primitive.of(call.intAt(0)) != null) {
            context.insideBegin = true;
            context.beginMode = call.intAt(0);
            context.verticesAtBegin = verticesSoFar(call);
        }
    }

    private void end(Call call) {
        ContextState context = call.caller().context();
        Primitive type = Primitive.of(context.beginMode);
        if (context.insideBegin && type != null && !context.onlyCompiles()) {
            long vertices = verticesSoFar(call) - context.verticesAtBegin;
            if (vertices > 0) {
                count(call, type, vertices, 1, context.drawSettings.patchVertices(type));
            } else {
                // They came from an evaluator, a display list or generic attribute 0.
                countUnknown(call, type, 1);
            }
        }
        context.insideBegin = false;
    }
}
