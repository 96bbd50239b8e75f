package io.github.gpa4j.agent.internal.probes;

import io.github.gpa4j.agent.internal.game.GlApi;
import io.github.gpa4j.agent.internal.link.Call;
import io.github.gpa4j.agent.internal.link.Observer;
import io.github.gpa4j.agent.internal.memory.BindingPoint;
import io.github.gpa4j.agent.internal.memory.Image;
import io.github.gpa4j.agent.internal.memory.ObjectKind;
import io.github.gpa4j.agent.internal.memory.ObjectTable;
import java.util.regex.Matcher;

/**
 * Reads one of the many functions that give a texture storage. Their arguments follow from their names: the target, the
 * texture or both; the level, levels or samples; the format; and then the sides.
 *
 * @param target the place of the target, or -1
 * @param level the place of the level, the number of levels or the number of samples
 * @param width the place of the first side
 */
record TextureCall(
        GlApi gl,
        boolean named,
        int target,
        int level,
        int width,
        int sides,
        boolean storage,
        boolean multisample,
        boolean compressed)
        implements Observer {

    static TextureCall of(GlApi gl, Matcher name) {
        boolean named = name.group("named") != null;
        boolean both = named && name.group("suffix") != null && name.group("memory") == null;
        int level = both ? 2 : 1;
        return new TextureCall(
                gl,
                named,
                both ? 1 : named ? -1 : 0,
                level,
                level + ("Copy".equals(name.group("how")) ? 4 : 2),
                Integer.parseInt(name.group("sides")),
                name.group("what").equals("Storage"),
                name.group("multisample") != null,
                "Compressed".equals(name.group("how")));
    }

    @Override
    public void observe(Call call) {
        if (!storage && !multisample && call.caller().context().onlyCompiles()) {
            return;
        }
        int name = named ? call.intAt(0) : MemoryProbes.bound(call, gl, ObjectKind.TEXTURE);
        Image image = image(call);
        if (name == 0 || !image.isPossible()) {
            return;
        }
        ObjectTable objects = MemoryProbes.objects(call);
        BindingPoint point = target < 0
                ? call.caller().context().bindings.pointOfTexture(name)
                : BindingPoint.of(ObjectKind.TEXTURE, call.intAt(target));
        if (point != null) {
            objects.textureTarget(name, point);
        }
        if (storage || multisample) {
            objects.textureStorage(name, multisample ? 1 : call.intAt(level), image);
        } else {
            objects.image(ObjectKind.TEXTURE, name, BindingPoint.face(call.intAt(target)), call.intAt(level), image);
        }
    }

    private Image image(Call call) {
        return new Image(
                call.intAt(width),
                sides > 1 ? call.intAt(width + 1) : 1,
                sides > 2 ? call.intAt(width + 2) : 1,
                multisample ? call.intAt(level) : 1,
                call.intAt(level + 1),
                // The size follows the border.
                compressed ? call.intAt(width + sides + 1) : -1);
    }
}
