package io.github.gpa4j.report.internal.shared.activity;

import io.github.gpa4j.report.internal.shared.places.Place;

/**
 * One thing that the render thread did in a frame, from one place.
 *
 * @param kind what it did
 * @param name the function or the collector; empty for stack samples
 * @param place where, if that is known
 * @param count how many calls, collections or stack samples
 * @param nanos their time; 0 for stack samples
 * @param bytes the size of an upload or, for stack samples, an estimate of what the place allocated
 * @param routine whether the frame before called this function too, with at least half as many bytes
 */
public record Activity(
        ActivityKind kind, String name, Place place, long count, long nanos, long bytes, boolean routine) {
    /** Returns this and another together, under this one's name and place. */
    public Activity plus(Activity other) {
        return new Activity(
                kind,
                name,
                place,
                count + other.count,
                nanos + other.nanos,
                bytes + other.bytes,
                routine && other.routine);
    }

    /** Returns the same with another time. */
    public Activity withNanos(long other) {
        return new Activity(kind, name, place, count, other, bytes, routine);
    }
}
