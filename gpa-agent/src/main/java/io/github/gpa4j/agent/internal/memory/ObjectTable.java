package io.github.gpa4j.agent.internal.memory;

import io.github.gpa4j.agent.internal.game.CallSites;
import io.github.gpa4j.report.internal.shared.calls.ObjectMemory;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** The objects of the contexts that share with each other. Thread-safe. */
public final class ObjectTable {
    private static final int LISTED = 20;
    private static final double NEW_PEAK = 1.05;

    /** Finding a call site walks the stack, which is too dear for the many small objects of some games. */
    private static final long MIN_WITH_ORIGIN = 64 * 1024;

    private final Map<Key, GlObject> objects = new HashMap<>();
    private final Key lookUp = new Key();
    private final long[] live = new long[ObjectKind.values().length];
    private final long[] liveBytes = new long[live.length];
    private final long[] deleted = new long[live.length];
    private long reportedPeak;

    /** Mutable, so that a look-up on the frame path allocates nothing. */
    private static final class Key {
        long value;

        Key set(ObjectKind kind, int name) {
            value = (long) kind.ordinal() << Integer.SIZE | Integer.toUnsignedLong(name);
            return this;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && key.value == value;
        }

        @Override
        public int hashCode() {
            return Long.hashCode(value);
        }
    }

    /** Adds up the tables, with the largest objects among them. */
    public static ObjectMemory census(List<ObjectTable> tables, OptionalLong driverUsedBytes) {
        List<ObjectMemory.Kind> kinds = Arrays.stream(ObjectKind.values())
                .map(kind -> tables.stream()
                        .map(table -> table.totalOf(kind))
                        .reduce(new ObjectMemory.Kind(kind.label(), 0, 0, 0), ObjectTable::sum))
                .toList();
        List<ObjectMemory.Item> largest = tables.stream()
                .flatMap(table -> table.largest().stream())
                .sorted(Comparator.comparingLong(ObjectMemory.Item::bytes).reversed())
                .limit(LISTED)
                .toList();
        return new ObjectMemory(System.nanoTime(), kinds, largest, driverUsedBytes);
    }

    private static ObjectMemory.Kind sum(ObjectMemory.Kind a, ObjectMemory.Kind b) {
        return new ObjectMemory.Kind(
                a.kind(), a.live() + b.live(), a.liveBytes() + b.liveBytes(), a.deleted() + b.deleted());
    }

    public synchronized void buffer(int name, long bytes) {
        GlObject buffer = object(ObjectKind.BUFFER, name);
        long before = buffer.bytes();
        buffer.setBytes(bytes);
        resized(buffer, before);
    }

    /** Sets one image of a texture, or a renderbuffer's only one. */
    public synchronized void image(ObjectKind kind, int name, int face, int level, Image image) {
        if (level >= 0 && level < GlObject.MAX_LEVELS) {
            GlObject object = object(kind, name);
            long before = object.bytes();
            object.setImage(face, level, image);
            resized(object, before);
        }
    }

    public synchronized void textureStorage(int name, int levels, Image image) {
        GlObject texture = object(ObjectKind.TEXTURE, name);
        long before = texture.bytes();
        texture.setStorage(levels, image);
        resized(texture, before);
    }

    public synchronized void mipmaps(int name) {
        GlObject texture = objects.get(lookUp.set(ObjectKind.TEXTURE, name));
        if (texture != null && texture.stored) {
            long before = texture.bytes();
            texture.generateMipmaps();
            resized(texture, before);
        }
    }

    public synchronized void textureTarget(int name, BindingPoint target) {
        object(ObjectKind.TEXTURE, name).target = target;
    }

    public synchronized void label(ObjectKind kind, int name, String label) {
        object(kind, name).label = label;
    }

    public synchronized void delete(ObjectKind kind, int name) {
        GlObject object = objects.remove(lookUp.set(kind, name));
        if (object != null && object.stored) {
            live[kind.ordinal()]--;
            liveBytes[kind.ordinal()] -= object.bytes();
            deleted[kind.ordinal()]++;
        }
    }

    /** Returns whether the objects are clearly larger than when this last said yes. */
    public synchronized boolean claimNewPeak() {
        long total = 0;
        for (long ofKind : liveBytes) {
            total += ofKind;
        }
        if (total <= reportedPeak * NEW_PEAK) {
            return false;
        }
        reportedPeak = total;
        return true;
    }

    private GlObject object(ObjectKind kind, int name) {
        GlObject object = objects.get(lookUp.set(kind, name));
        if (object == null) {
            object = new GlObject(kind, name);
            objects.put(new Key().set(kind, name), object);
        }
        return object;
    }

    private void resized(GlObject object, long before) {
        live[object.kind.ordinal()] += object.stored ? 0 : 1;
        liveBytes[object.kind.ordinal()] += object.bytes() - before;
        object.stored = true;
        if (object.origin.isEmpty() && object.bytes() >= MIN_WITH_ORIGIN) {
            object.origin = CallSites.ofGame(1);
        }
    }

    private synchronized ObjectMemory.Kind totalOf(ObjectKind kind) {
        int i = kind.ordinal();
        return new ObjectMemory.Kind(kind.label(), live[i], liveBytes[i], deleted[i]);
    }

    /** Takes one pass and no sort, since the render thread may be waiting for the lock. */
    private synchronized List<ObjectMemory.Item> largest() {
        PriorityQueue<GlObject> kept = new PriorityQueue<>(Comparator.comparingLong(GlObject::bytes));
        for (GlObject object : objects.values()) {
            if (object.stored
                    && (kept.size() < LISTED || object.bytes() > kept.element().bytes())) {
                kept.add(object);
            }
            if (kept.size() > LISTED) {
                kept.remove();
            }
        }
        return kept.stream().map(GlObject::item).toList();
    }
}
