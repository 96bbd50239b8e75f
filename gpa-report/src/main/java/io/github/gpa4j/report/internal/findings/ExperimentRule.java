package io.github.gpa4j.report.internal.findings;

import io.github.gpa4j.GpuBenchmark.Estimate;
import io.github.gpa4j.Unit;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.table.Cell;
import io.github.gpa4j.report.internal.shared.experiments.OverrideKind;
import io.github.gpa4j.report.internal.shared.experiments.PassExperiments;
import io.github.gpa4j.report.internal.shared.passes.PassFacts;
import io.github.gpa4j.report.internal.summary.PassStatistics;
import io.github.gpa4j.report.internal.summary.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** Names the part of a pass's work that experiments have shown to take much of its time. */
final class ExperimentRule implements Rule {
    /** The share of a pass's time from which a part of its work is named. Two parts can have it. */
    private static final double MIN_SHARE = 0.4;

    /** With fewer vertices, what the scissor leaves is the cost of the draws themselves, and of timing each. */
    private static final double MIN_VERTICES_PER_CALL = 500;

    /** One part of a pass's work, and its time. */
    private record Part(FindingKind kind, double nanos, String words, String advice) {}

    @Override
    public List<Finding> find(Summary summary) {
        List<Finding> findings = new ArrayList<>();
        for (PassStatistics pass : summary.passes().ranked()) {
            PassExperiments experiments = summary.experiments().of(pass.name()).orElse(null);
            if (experiments != null) {
                boolean restIsGeometry = hasLargeDraws(pass.facts().work())
                        && !summary.experiments().inflated(experiments);
                parts(experiments, restIsGeometry).stream()
                        .filter(part -> part.nanos() >= MIN_SHARE * experiments.unchangedNanos())
                        .forEach(part -> findings.add(finding(part, experiments, pass, summary)));
            }
        }
        return findings;
    }

    private static List<Part> parts(PassExperiments experiments, boolean restIsGeometry) {
        Optional<Estimate> scissor = experiments.saving(OverrideKind.TINY_SCISSOR);
        // The linker also drops the vertex work that only the fragment shader needed. The scissor does not, so no
        // saving above its own is pixel work.
        double pixels = scissor.map(ExperimentRule::proven).orElse(Double.POSITIVE_INFINITY);
        double textures = Math.min(pixels, proven(experiments, OverrideKind.TINY_TEXTURES));
        double blending = Math.min(pixels, proven(experiments, OverrideKind.NO_BLENDING));
        List<Part> parts = new ArrayList<>();
        parts.add(new Part(
                FindingKind.TEXTURE_BOUND,
                textures,
                "reading textures",
                "Use mipmaps, smaller or compressed textures, or fewer and closer lookups."));
        parts.add(new Part(
                FindingKind.BLEND_BOUND,
                blending,
                "blending",
                "Turn blending off for what is opaque, draw fewer layers, or use a narrower target format."));
        String lessShading = "Simplify the fragment shader, or draw the pass at a lower resolution.";
        if (experiments.saving(OverrideKind.CONSTANT_SHADER).isPresent()) {
            double shader = Math.min(pixels, proven(experiments, OverrideKind.CONSTANT_SHADER));
            parts.add(new Part(FindingKind.FRAGMENT_BOUND, shader - textures, "fragment shading", lessShading));
        } else if (scissor.isPresent()) {
            parts.add(new Part(FindingKind.FRAGMENT_BOUND, pixels - textures - blending, "pixel work", lessShading));
        }
        if (restIsGeometry && scissor.isPresent() && leavesMuchForCertain(experiments, scissor.get())) {
            parts.add(new Part(
                    FindingKind.VERTEX_BOUND,
                    experiments.unchangedNanos() - Math.max(0, scissor.get().median()),
                    "work on vertices and primitives",
                    "Draw fewer vertices, by culling or levels of detail, or simplify the vertex shader."));
        }
        return parts;
    }

    private static double proven(PassExperiments experiments, OverrideKind override) {
        return experiments.saving(override).map(ExperimentRule::proven).orElse(0.0);
    }

    /** A saving whose interval includes zero may be chance, and counts as none. */
    private static double proven(Estimate saving) {
        return saving.low() > 0 ? saving.median() : 0;
    }

    private static boolean leavesMuchForCertain(PassExperiments experiments, Estimate scissor) {
        return scissor.high() <= (1 - MIN_SHARE) * experiments.unchangedNanos();
    }

    private static boolean hasLargeDraws(PassFacts.Work work) {
        return work.unknownSize() > 0 || (double) work.vertices() >= MIN_VERTICES_PER_CALL * (double) work.calls();
    }

    private static Finding finding(Part part, PassExperiments experiments, PassStatistics pass, Summary summary) {
        PassFacts facts = pass.facts();
        // Experiments time only the frames that have the pass.
        double frequency = pass.perFrame(facts.work().frames());
        double nanos = Math.min(part.nanos(), experiments.unchangedNanos());
        String times = "Its draws take " + time(experiments.unchangedNanos(), experiments) + "; "
                + time(nanos, experiments) + " of that is " + part.words() + " (experiment).";
        StringJoiner what = new StringJoiner(", ", "", ".");
        what.add(facts.place().shortName());
        summary.passes().program(facts.program()).ifPresent(program -> what.add(program.title()));
        if (facts.width() > 0) {
            what.add(facts.width() + "x" + facts.height());
        }
        return new Finding(
                part.kind(),
                new Cost.Steady(nanos * frequency),
                pass.name(),
                List.of(times, what.toString()),
                part.advice(),
                experiments.estimated() ? Value.Status.ESTIMATED : Value.Status.MEASURED);
    }

    private static String time(double nanos, PassExperiments experiments) {
        return Cell.statistic(Unit.NANOSECONDS, nanos, experiments.estimated()).format();
    }
}
