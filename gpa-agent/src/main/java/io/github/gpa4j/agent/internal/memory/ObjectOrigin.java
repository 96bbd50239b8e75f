package io.github.gpa4j.agent.internal.memory;

import io.github.gpa4j.report.internal.shared.calls.ObjectMemory;
import io.github.gpa4j.report.internal.shared.places.Place;

/** The objects of one kind that were given their storage in one place. Its table's lock guards it. */
final class ObjectOrigin {
    final ObjectKind kind;
    final Place place;
    long liveBytes;
    private long made;
    private long deleted;
    private long peak;
    private long peakBytes;
    private long rises;
    private long firstRise;
    private long lastRise = -1;

    ObjectOrigin(ObjectKind kind, Place place) {
        this.kind = kind;
        this.place = place;
    }

    void made(long frame) {
        made++;
        if (made - deleted > peak) {
            peak = made - deleted;
            firstRise = rises == 0 ? frame : firstRise;
            rises += frame == lastRise ? 0 : 1;
            lastRise = frame;
        }
    }

    void grew(long bytes) {
        liveBytes += bytes;
        peakBytes = Math.max(peakBytes, liveBytes);
    }

    void deleted(long bytes) {
        deleted++;
        liveBytes -= bytes;
    }

    ObjectMemory.Origin facts() {
        return new ObjectMemory.Origin(
                kind.label(),
                place,
                made,
                deleted,
                liveBytes,
                new ObjectMemory.Peak(peak, peakBytes, rises, firstRise, lastRise));
    }
}
