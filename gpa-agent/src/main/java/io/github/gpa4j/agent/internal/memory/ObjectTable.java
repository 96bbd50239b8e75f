package io.github.gpa4j.agent.internal.memory;

import io.github.gpa4j.report.internal.shared.calls.ObjectMemory;
import io.github.gpa4j.report.internal.shared.heap.HeapBudget;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * The objects of the contexts that share with each other, as many as {@link HeapBudget#OBJECT_BYTES} has room for.
 * Thread-safe.
 */
public final class ObjectTable {
    private static final int LISTED = 20;
    private static final int RECENT_TEXTURES = 4096;
    private static final int TARGET_BITS = 5;
    private static final BindingPoint[] TARGETS = BindingPoint.values();
    private static final double NEW_PEAK = 1.05;

    /** Labels stop before the objects do, so that the totals stay right for longer. */
    private static final long ROOM_FOR_TEXT = HeapBudget.OBJECT_BYTES / 2;

    private final Map<Key, GlObject> objects = new HashMap<>();
    private final Key lookUp = new Key();
    private final long[] live = new long[ObjectKind.values().length];
    private final long[] liveBytes = new long[live.length];
    private final long[] deleted = new long[live.length];
    private long reportedPeak;
    private long heapBytes;
    private boolean overflowed;
    private final ObjectOrigins origins = new ObjectOrigins();
    private volatile long frame;
    private volatile boolean ofDevice;

    /**
     * The names of textures that were bound lately, each with its target's number in the low bits. A texture gets its
     * target from its first bind, and not every driver will tell it afterwards. Read and written without
     * the lock, since binding must stay cheap.
     */
    private final int[] recentlyBound = new int[RECENT_TEXTURES];

    private final AtomicInteger maxLevelChanges = new AtomicInteger();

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
                .filter(kind -> tables.stream().anyMatch(table -> table.holds(kind)))
                .map(kind -> tables.stream()
                        .map(table -> table.totalOf(kind))
                        .reduce(new ObjectMemory.Kind(kind.label(), 0, 0, 0), ObjectTable::sum))
                .toList();
        List<ObjectMemory.Item> largest = tables.stream()
                .flatMap(table -> table.largest().stream())
                .sorted(Comparator.comparingLong(ObjectMemory.Item::bytes).reversed())
                .limit(LISTED)
                .toList();
        List<ObjectMemory.Origin> origins = ObjectOrigins.notable(
                tables.stream().flatMap(table -> table.origins().stream()).toList());
        long frames = tables.stream().mapToLong(table -> table.frame).max().orElse(0);
        return new ObjectMemory(System.nanoTime(), kinds, largest, driverUsedBytes, frames, origins);
    }

    /** Says how many frames have ended. */
    public void framesEnded(long count) {
        frame = count;
    }

    private synchronized List<ObjectMemory.Origin> origins() {
        return origins.facts();
    }

    private static ObjectMemory.Kind sum(ObjectMemory.Kind a, ObjectMemory.Kind b) {
        return new ObjectMemory.Kind(
                a.kind(), a.live() + b.live(), a.liveBytes() + b.liveBytes(), a.deleted() + b.deleted());
    }

    /** Makes this the table of a Vulkan device, which holds device memory and none of GL's objects. */
    public void belongToDevice() {
        ofDevice = true;
    }

    private boolean holds(ObjectKind kind) {
        return ofDevice == (kind == ObjectKind.MEMORY_ALLOCATION);
    }

    public void buffer(int name, long bytes) {
        resize(ObjectKind.BUFFER, name, bytes);
    }

    public void deviceMemory(int number, long bytes) {
        resize(ObjectKind.MEMORY_ALLOCATION, number, bytes);
    }

    private synchronized void resize(ObjectKind kind, int name, long bytes) {
        GlObject object = beginChange(kind, name);
        if (object != null) {
            object.setBytes(bytes);
            endResize(object);
        }
    }

    /** Sets one image of a texture, or a renderbuffer's only one. */
    public synchronized void image(ObjectKind kind, int name, int face, int level, Image image) {
        GlObject object = level >= 0 && level < GlObject.MAX_LEVELS ? beginChange(kind, name) : null;
        if (object != null) {
            if (object.isMutable()) {
                object.setImage(face, level, image);
            }
            endResize(object);
        }
    }

    public synchronized void textureStorage(int name, int levels, Image image) {
        GlObject texture = beginChange(ObjectKind.TEXTURE, name);
        if (texture != null) {
            texture.setStorage(Math.min(levels, GlObject.MAX_LEVELS), image);
            endResize(texture);
        }
    }

    /** Returns whether generating a texture's mipmaps now could change its size. */
    public synchronized boolean mayGainMipmaps(int name) {
        GlObject texture = objects.get(lookUp.set(ObjectKind.TEXTURE, name));
        return texture != null && texture.stored && texture.isMutable() && texture.mipmapsAsOf != maxLevelChanges.get();
    }

    public synchronized void mipmaps(int name, int maxLevel) {
        GlObject texture = beginChange(ObjectKind.TEXTURE, name);
        if (texture != null) {
            texture.generateMipmaps(maxLevel);
            texture.mipmapsAsOf = maxLevelChanges.get();
            endResize(texture);
        }
    }

    /** Notes that some texture's {@code GL_TEXTURE_MAX_LEVEL} was set. */
    public void maxLevelChanged() {
        maxLevelChanges.incrementAndGet();
    }

    public void textureBound(int name, @Nullable BindingPoint target) {
        if (target != null) {
            recentlyBound[name & (RECENT_TEXTURES - 1)] = name << TARGET_BITS | target.ordinal();
        }
    }

    /** Returns a texture's target, or null if that was not seen. */
    public synchronized @Nullable BindingPoint targetOf(int name) {
        GlObject texture = objects.get(lookUp.set(ObjectKind.TEXTURE, name));
        if (texture != null && texture.target != null) {
            return texture.target;
        }
        int bound = recentlyBound[name & (RECENT_TEXTURES - 1)];
        return bound >>> TARGET_BITS == name ? TARGETS[bound & ((1 << TARGET_BITS) - 1)] : null;
    }

    public synchronized void textureTarget(int name, BindingPoint target) {
        GlObject texture = beginChange(ObjectKind.TEXTURE, name);
        if (texture != null) {
            texture.target = texture.stored ? texture.target : target;
            endChange(texture);
        }
    }

    /** Makes a texture a view of another, whose storage then lasts until both are deleted. */
    public synchronized void view(int name, int original) {
        GlObject storage = objects.get(lookUp.set(ObjectKind.TEXTURE, original));
        boolean possible =
                storage != null && !storage.isMutable() && !objects.containsKey(lookUp.set(ObjectKind.TEXTURE, name));
        if (storage != null && possible && hasRoom()) {
            storage.holders++;
            heapBytes += GlObject.ENTRY_BYTES;
            objects.put(new Key().set(ObjectKind.TEXTURE, name), storage);
        }
    }

    public synchronized void label(ObjectKind kind, int name, String label) {
        GlObject object = beginChange(kind, name);
        if (object != null) {
            object.label = object.name == name && heapBytes < ROOM_FOR_TEXT ? label : object.label;
            endChange(object);
        }
    }

    public synchronized void delete(ObjectKind kind, int name) {
        GlObject object = objects.remove(lookUp.set(kind, name));
        if (object == null) {
            return;
        }
        object.holders--;
        heapBytes -= object.holders > 0 ? GlObject.ENTRY_BYTES : object.heapBytes();
        if (object.holders == 0 && object.stored) {
            live[kind.ordinal()]--;
            liveBytes[kind.ordinal()] -= object.bytes();
            deleted[kind.ordinal()]++;
            Objects.requireNonNull(object.origin).deleted(object.bytes());
        }
    }

    /** Returns an object's label and shape, or an empty string if they are not known. */
    public synchronized String shapeOf(ObjectKind kind, int name) {
        GlObject object = objects.get(lookUp.set(kind, name));
        return object == null ? "" : object.shape();
    }

    /** Returns whether any object was left out for want of room. */
    public synchronized boolean overflowed() {
        return overflowed;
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

    private boolean hasRoom() {
        boolean room = heapBytes < HeapBudget.OBJECT_BYTES;
        overflowed |= !room;
        return room;
    }

    /** Takes an object out of the sums until {@link #endChange}. Returns null for a new one that finds no room. */
    private @Nullable GlObject beginChange(ObjectKind kind, int name) {
        GlObject object = objects.get(lookUp.set(kind, name));
        if (object != null) {
            heapBytes -= object.heapBytes();
            addBytes(object, -object.bytes());
        } else if (hasRoom()) {
            object = new GlObject(kind, name);
            objects.put(new Key().set(kind, name), object);
        }
        return object;
    }

    private void endChange(GlObject object) {
        heapBytes += object.heapBytes();
        addBytes(object, object.bytes());
    }

    private void addBytes(GlObject object, long bytes) {
        liveBytes[object.kind.ordinal()] += bytes;
        if (object.origin != null) {
            object.origin.grew(bytes);
        }
    }

    private void endResize(GlObject object) {
        live[object.kind.ordinal()] += object.stored ? 0 : 1;
        object.stored = true;
        if (object.origin == null) {
            object.origin = origins.here(object.kind, object.bytes());
            object.origin.made(frame);
        }
        endChange(object);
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
                    && (kept.size() < LISTED || object.bytes() > kept.element().bytes())
                    && !kept.contains(object)) {
                kept.add(object);
            }
            if (kept.size() > LISTED) {
                kept.remove();
            }
        }
        return kept.stream().map(GlObject::item).toList();
    }
}
