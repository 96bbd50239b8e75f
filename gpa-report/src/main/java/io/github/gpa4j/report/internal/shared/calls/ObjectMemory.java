package io.github.gpa4j.report.internal.shared.calls;

import io.github.gpa4j.report.internal.shared.places.Place;
import java.util.List;
import java.util.OptionalLong;

/**
 * The estimated size of the GL objects that are alive at one moment.
 *
 * @param nanos the moment, on the clock of {@link System#nanoTime}
 * @param kinds the totals for buffers, textures and renderbuffers
 * @param largest the largest of those objects; at exit, these were never deleted
 * @param driverUsedBytes the video memory that the driver says is in use by all programs, if it says
 * @param frame how many frames had ended
 * @param origins the places that made the most objects
 */
public record ObjectMemory(
        long nanos,
        List<Kind> kinds,
        List<Item> largest,
        OptionalLong driverUsedBytes,
        long frame,
        List<Origin> origins) {
    /** Copies the lists. */
    public ObjectMemory {
        kinds = List.copyOf(kinds);
        largest = List.copyOf(largest);
        origins = List.copyOf(origins);
    }

    /** Makes a look that knows no origins. */
    public ObjectMemory(long nanos, List<Kind> kinds, List<Item> largest, OptionalLong driverUsedBytes) {
        this(nanos, kinds, largest, driverUsedBytes, 0, List.of());
    }

    /** Returns the bytes of all kinds together. */
    public long liveBytes() {
        return kinds.stream().mapToLong(Kind::liveBytes).sum();
    }

    /** Returns an origin's place in words, with the frames that tell it from the other origins. */
    public String where(Origin origin) {
        return origin.place().describeAmong(origins.stream().map(Origin::place).toList());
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

    /**
     * The objects of one kind that were given their storage in one place.
     *
     * @param kind "buffer", "texture" or "renderbuffer"
     * @param place the place
     * @param made how many it has made so far
     * @param deleted how many of those were deleted
     * @param liveBytes the estimated size of the others
     * @param peak when most of them were alive
     */
    public record Origin(String kind, Place place, long made, long deleted, long liveBytes, Peak peak) {}

    /**
     * How the number of a place's live objects climbed to its highest.
     *
     * @param live that number
     * @param bytes their estimated size then
     * @param rises in how many frames the number reached a new high
     * @param firstFrame the first such frame
     * @param lastFrame the last such frame
     */
    public record Peak(long live, long bytes, long rises, long firstFrame, long lastFrame) {}
}
