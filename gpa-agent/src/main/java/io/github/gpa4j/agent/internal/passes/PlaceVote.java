package io.github.gpa4j.agent.internal.passes;

import io.github.gpa4j.report.internal.shared.places.Place;
import org.jspecify.annotations.Nullable;

/** Finds the place that has most of the votes, if one has, by Boyer and Moore's method. */
final class PlaceVote {
    private Place leader = Place.UNKNOWN;
    private long lead;

    void add(Place place, long votes) {
        lead += place.methods().equals(leader.methods()) ? votes : -votes;
        if (lead < 0) {
            leader = place;
            lead = -lead;
        }
    }

    /** Gives the votes so far to another count, and starts afresh. */
    void moveTo(@Nullable PlaceVote other) {
        if (lead > 0 && other != null) {
            other.add(leader, lead);
        }
        lead = 0;
    }

    Place leader() {
        return leader;
    }
}
