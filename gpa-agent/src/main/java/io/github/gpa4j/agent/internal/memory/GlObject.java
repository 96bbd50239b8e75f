package io.github.gpa4j.agent.internal.memory;

import io.github.gpa4j.report.internal.shared.calls.ObjectMemory;
import io.github.gpa4j.report.internal.shared.heap.HeapBudget;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One buffer, texture or renderbuffer. */
final class GlObject {
    static final int MAX_LEVELS = 18;
    static final int ENTRY_BYTES = 128;
    private static final int IMAGE_BYTES = 56;
    private static final long[] NO_IMAGES = {};

    final ObjectKind kind;
    final int name;
    String label = "";

    /** Where it was first given storage. */
    @Nullable
    ObjectOrigin origin;

    /** Whether it was ever given storage. A name alone holds no memory, and is not counted. */
    boolean stored;

    @Nullable
    BindingPoint target;

    /** How many names hold its storage: its own, and those of its views. */
    int holders = 1;

    /** The table's count of changes to a last level when its mipmaps were worked out, or -1 if they are out of date. */
    int mipmapsAsOf = -1;

    private long bytes;
    private @Nullable Image base;
    private boolean immutable;

    /** By level, then by face. */
    private long[] imageBytes = NO_IMAGES;

    GlObject(ObjectKind kind, int name) {
        this.kind = kind;
        this.name = name;
    }

    long bytes() {
        return bytes;
    }

    void setBytes(long size) {
        bytes = size;
    }

    void setImage(int face, int level, Image image) {
        if (level == 0) {
            mipmapsAsOf = image.equals(base) ? mipmapsAsOf : -1;
            base = image;
        }
        int index = level * faces() + Math.min(face, faces() - 1);
        if (index >= imageBytes.length) {
            imageBytes = Arrays.copyOf(imageBytes, (level + 1) * faces());
        }
        bytes += image.bytes() - imageBytes[index];
        imageBytes[index] = image.bytes();
    }

    /** Gives it all its levels at once, for good. */
    void setStorage(int levels, Image image) {
        fill(levels, image);
        immutable = true;
    }

    boolean isMutable() {
        return !immutable;
    }

    void generateMipmaps(int maxLevel) {
        if (base != null) {
            fill(Math.min(MAX_LEVELS - 1, maxLevel) + 1, base);
        }
    }

    /** Returns about how much heap it takes, with its entry in a table. */
    int heapBytes() {
        return ENTRY_BYTES + (base == null ? 0 : IMAGE_BYTES) + imageBytes.length * Long.BYTES + HeapBudget.of(label);
    }

    private void fill(int levels, Image first) {
        Image image = first;
        for (int level = 0; level < levels && image != null; level++) {
            for (int face = 0; face < faces(); face++) {
                setImage(face, level, image);
            }
            image = image.halved(target);
        }
    }

    private int faces() {
        return target == BindingPoint.CUBE ? BindingPoint.CUBE_FACES : 1;
    }

    String shape() {
        int levels = imageBytes.length / faces();
        return joined(
                label.isEmpty() ? "" : "'" + label + "'",
                base == null ? "" : base.describe(),
                faces() > 1 ? "cube map" : "",
                levels > 1 ? levels + " levels" : "");
    }

    ObjectMemory.Item item() {
        String from = Optional.ofNullable(origin)
                .flatMap(made -> made.place.lead())
                .map(frame -> "from " + frame.inFull())
                .orElse("");
        return new ObjectMemory.Item(kind.label(), Integer.toUnsignedLong(name), bytes, joined(shape(), from));
    }

    private static String joined(String... parts) {
        return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(", "));
    }
}
