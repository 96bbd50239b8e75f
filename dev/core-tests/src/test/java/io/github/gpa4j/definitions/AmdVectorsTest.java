package io.github.gpa4j.definitions;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.Value;
import io.github.gpa4j.definitions.Departure.Kind;
import io.github.gpa4j.definitions.Departure.Relation;
import io.github.gpa4j.definitions.Departure.Scaled;
import io.github.gpa4j.definitions.ReferenceSet.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Our formulas against what AMD's own evaluator returned. The legacy and OpenCL sets go through summed readings. */
class AmdVectorsTest {
    private static final Relation SAME = new Scaled(chip -> 1);

    @ParameterizedTest
    @MethodSource("io.github.gpa4j.definitions.ReferenceSet#names")
    void agreesWithAmdExceptWhereWeSaySo(String name) {
        ReferenceSet set = new ReferenceSet(name);
        List<String> faults = new ArrayList<>();
        set.vectors().forEach((counter, vectors) -> {
            Optional<Departure> departure = Departure.find(name, counter);
            Relation relation = departure.map(Departure::relation).orElse(SAME);
            List<String> mismatches = mismatches(set, vectors, relation);
            if (relation != Kind.UNRELATED) {
                faults.addAll(mismatches);
            } else if (mismatches.isEmpty()) {
                faults.add(counter + " agrees, though we say that AMD "
                        + departure.orElseThrow().reason());
            }
        });
        assertThat(faults).isEmpty();
    }

    private static List<String> mismatches(ReferenceSet set, List<Vector> vectors, Relation relation) {
        List<String> mismatches = new ArrayList<>();
        boolean someDefined = false;
        for (Vector vector : vectors) {
            Value ours = set.evaluate(vector, relation == Kind.ONE_ENGINE || relation == Kind.ONE_ENGINE_CLAMPED);
            boolean agrees;
            if (ours.status() == Value.Status.UNDEFINED) {
                agrees = standsInForUndefined(vector);
            } else {
                someDefined = true;
                double difference = asAmdGivesIt(ours.asDouble(), vector, relation) - vector.expected();
                agrees = Math.abs(difference) <= 1e-9 * Math.abs(vector.expected());
            }
            if (!agrees) {
                mismatches.add("%s, seed %d: AMD %s, we %s (%s)"
                        .formatted(vector.counter(), vector.seed(), vector.expected(), ours.asDouble(), ours.status()));
            }
        }
        if (!someDefined) {
            mismatches.add(vectors.get(0).counter() + " is undefined for every vector");
        }
        return mismatches;
    }

    /** AMD takes a division by zero as 0, which the unguarded 1 - misses / requests turns into 100 percent. */
    private static boolean standsInForUndefined(Vector vector) {
        return vector.expected() == 0 || (vector.counter().equals("L1CacheHit") && vector.expected() == 100);
    }

    private static double asAmdGivesIt(double ours, Vector vector, Relation relation) {
        boolean timed = vector.timed();
        double value = ours;
        if (relation instanceof Scaled scaled) {
            value *= scaled.factor().applyAsDouble(vector.constants());
        } else if (relation == Kind.CLAMPED || relation == Kind.ONE_ENGINE_CLAMPED) {
            value = Math.min(value, timed ? vector.ticks() : 100);
        }
        return timed ? value * 1e9 / vector.constants().get("TS_FREQ") : value;
    }
}
