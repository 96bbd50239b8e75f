package io.github.gpa4j.report.internal.shared.calls;

import java.util.List;
import java.util.OptionalLong;

/**
 * The estimated size of the GL objects that are alive at one moment.
 *
 * @param nanos the moment, on the clock of {@link System#nanoTime}
 * @param kinds the totals for buffers, textures and renderbuffers
 * @param largest the largest of those objects; at exit, these were never deleted
 * @param driverUsedBytes the video memory that the driver says is in use by all programs, if it says
 */
public record ObjectMemory(long nanos, List<Kind> kinds, List<Item> largest, OptionalLong driverUsedBytes) {
    /** Copies the lists. */
    public ObjectMemory {
        kinds = List.copyOf(kinds);
        largest = List.copyOf(largest);
    }

    /** Returns the bytes of all kinds together. */
    public long liveBytes() {
        return kinds.stream().mapToLong(Kind::liveBytes).sum();
    }

    /**
     * The objects of one kind.
     *
     * @param kind "buffer", "texture" or "renderbuffer"
     * @param live how many are alive; at exit, how many were never deleted
     * @param liveBytes their estimated size
     * @param deleted how many were deleted so far
     */
    public record Kind(String kind, long live, long liveBytes, long deleted) {}

    /**
     * One object.
     *
     * @param kind "buffer", "texture" or "renderbuffer"
     * @param id its GL name
     * @param bytes its estimated size
     * @param description its shape, label or origin, such as "2048x2048 GL_RGBA8, 12 levels"; may be empty
     */
    public record Item(String kind, long id, long bytes, String description) {}
}
