package io.github.gpa4j.report.internal.findings;

import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.text.Amounts;
import io.github.gpa4j.report.internal.shared.calls.ObjectMemory;
import io.github.gpa4j.report.internal.shared.places.Place;
import io.github.gpa4j.report.internal.summary.Summary;
import java.util.ArrayList;
import java.util.List;

/** Finds a place whose live objects have kept growing in number until the end of the run. */
final class LeakRule implements Rule {
    /** Fewer steps, or steps within fewer frames, are a load or a pool that fills. */
    private static final int MIN_RISES = 10;

    private static final int MIN_FRAMES = 30;

    /** Growth is going on if it has paused for no longer than a few of its usual gaps, or a tenth of its span. */
    private static final int USUAL_GAPS = 3;

    private static final double QUIET_SHARE = 0.1;

    /** A place that deletes nearly all that it makes reaches a new high now and then by chance. */
    private static final double MIN_SHARE_KEPT = 0.05;

    @Override
    public List<Finding> find(Summary summary) {
        return summary.agent().lastObjects().map(LeakRule::find).orElse(List.of());
    }

    private static List<Finding> find(ObjectMemory objects) {
        List<ObjectMemory.Origin> growing = objects.origins().stream()
                .filter(origin -> keepsGrowing(origin, objects.frame()))
                .toList();
        return growing.stream()
                .filter(origin -> !isUnplacedRest(origin, growing))
                .map(origin -> finding(origin, objects))
                .toList();
    }

    private static boolean keepsGrowing(ObjectMemory.Origin origin, long frames) {
        ObjectMemory.Peak peak = origin.peak();
        double span = (double) (peak.lastFrame() - peak.firstFrame());
        double pause = (double) (frames - peak.lastFrame());
        return peak.rises() >= MIN_RISES
                && span >= Math.min(MIN_FRAMES, (double) frames / 2)
                && pause <= Math.max(USUAL_GAPS * span / (double) peak.rises(), QUIET_SHARE * span)
                && (double) peak.live() >= MIN_SHARE_KEPT * (double) origin.made();
    }

    /** Of a fast leak, the agent places only some objects. The others are the same leak. */
    private static boolean isUnplacedRest(ObjectMemory.Origin origin, List<ObjectMemory.Origin> growing) {
        return origin.place().equals(Place.UNKNOWN)
                && growing.stream()
                        .anyMatch(other -> other.kind().equals(origin.kind())
                                && !other.place().equals(Place.UNKNOWN));
    }

    private static Finding finding(ObjectMemory.Origin origin, ObjectMemory objects) {
        ObjectMemory.Peak peak = origin.peak();
        List<String> evidence = new ArrayList<>();
        evidence.add("It has made " + Amounts.count(origin.made(), origin.kind()) + " and deleted "
                + (origin.deleted() == 0 ? "none" : Amounts.count(origin.deleted()))
                + ", and their number grew from frame "
                + Amounts.count(peak.firstFrame()) + " to the end.");
        objects.origins().stream()
                .filter(other -> other.kind().equals(origin.kind()) && isUnplacedRest(other, List.of(origin)))
                .forEach(rest -> evidence.add(
                        Amounts.count(rest.made()) + " more were made too fast for the agent to find their place."));
        return new Finding(
                FindingKind.LEAK,
                new Cost.Growth(peak.live(), peak.bytes()),
                objects.where(origin),
                evidence,
                "Delete each " + origin.kind() + " when it is done with, or make one and use it again.",
                Value.Status.MEASURED);
    }
}
