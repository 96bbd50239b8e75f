package io.github.gpa4j.agent.internal.probes;

import io.github.gpa4j.agent.internal.game.GlApi;
import io.github.gpa4j.agent.internal.link.Call;
import io.github.gpa4j.agent.internal.link.Observer;
import io.github.gpa4j.agent.internal.memory.BindingPoint;
import io.github.gpa4j.agent.internal.memory.Image;
import io.github.gpa4j.agent.internal.memory.ObjectKind;
import io.github.gpa4j.agent.internal.memory.ObjectTable;
import io.github.gpa4j.agent.internal.memory.UnsizedFormats;
import java.util.regex.Matcher;
import org.lwjgl.opengl.EXTDirectStateAccess;
import org.lwjgl.opengl.GL11C;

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
        boolean compressed,
        boolean copied)
        implements Observer {

    private static final int MAX_LEVELS_OF_ANY_DRIVER = 15;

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
                "Compressed".equals(name.group("how")),
                "Copy".equals(name.group("how")));
    }

    @Override
    public void observe(Call call) {
        if (!storage && !multisample && call.caller().context().onlyCompiles()) {
            return;
        }
        int name = named ? call.intAt(0) : MemoryProbes.bound(call, gl, ObjectKind.TEXTURE);
        if (name == 0 || !image(call, 0).isPossible()) {
            return;
        }
        Image image = image(call, format(call, name));
        ObjectTable objects = MemoryProbes.objects(call);
        BindingPoint point =
                target < 0 ? objects.targetOf(name) : BindingPoint.of(ObjectKind.TEXTURE, call.intAt(target));
        if (point != null) {
            objects.textureTarget(name, point);
        }
        if (storage || multisample) {
            objects.textureStorage(name, multisample ? 1 : call.intAt(level), image);
        } else {
            objects.image(ObjectKind.TEXTURE, name, BindingPoint.face(call.intAt(target)), call.intAt(level), image);
        }
    }

    private int format(Call call, int name) {
        int format = call.intAt(level + 1);
        if (storage || multisample || compressed) {
            return format;
        }
        int mip = call.intAt(level);
        if (gl == GlApi.DESKTOP
                && UnsizedFormats.isGenericCompressed(format)
                && mip >= 0
                && mip < MAX_LEVELS_OF_ANY_DRIVER) {
            // Asking waits for the driver, which has just done the much slower work of compressing the image.
            return named
                    ? EXTDirectStateAccess.glGetTextureLevelParameteriEXT(
                            name, call.intAt(target), mip, GL11C.GL_TEXTURE_INTERNAL_FORMAT)
                    : GL11C.glGetTexLevelParameteri(call.intAt(target), mip, GL11C.GL_TEXTURE_INTERNAL_FORMAT);
        }
        // The border, the pixels' format and their type follow the sides.
        return copied ? format : UnsizedFormats.sized(gl, format, call.intAt(width + sides + 2));
    }

    private Image image(Call call, int format) {
        return new Image(
                call.intAt(width),
                sides > 1 ? call.intAt(width + 1) : 1,
                sides > 2 ? call.intAt(width + 2) : 1,
                multisample ? call.intAt(level) : 1,
                format,
                // The size follows the border.
                compressed ? call.intAt(width + sides + 1) : -1);
    }
}
