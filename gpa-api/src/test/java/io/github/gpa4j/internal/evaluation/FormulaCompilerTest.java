package io.github.gpa4j.internal.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.gpa4j.Unit;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.formula.Expression.Operator;
import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.Coverage;
import io.github.gpa4j.spi.Event;
import io.github.gpa4j.spi.Limits;
import io.github.gpa4j.spi.Query;
import io.github.gpa4j.spi.RawCounter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Compares compiled formulas with a plain evaluator that spells out every copy of a block. */
class FormulaCompilerTest {
    private static final int COPIES = 6;
    private static final List<Coverage> COVERAGES = List.of(
            Coverage.perCopy(COPIES),
            new Coverage(COPIES, List.of(3.0, 3.0), null),
            new Coverage(COPIES, List.of(1.0, 2.0, 3.0), null),
            new Coverage(COPIES, List.of(6.0), null));
    private static final Operator[] OPERATORS = Operator.values();

    @Property(seed = "1", tries = 1500)
    void compiledFormulasAgreeWithAPlainEvaluator(@ForAll long seed) throws Unavailable {
        Random random = new Random(seed);
        Block block = block("A", COVERAGES.get(random.nextInt(COVERAGES.size())));
        Map<RawCounter, double[]> readings = new LinkedHashMap<>();
        for (int select = 0; select < 3; select++) {
            // Multiples of every weight keep the arithmetic exact until a formula divides.
            readings.put(
                    new Event(block, select),
                    random.ints(block.coverage().readingCount(), 0, 5)
                            .mapToDouble(n -> 6.0 * n)
                            .toArray());
        }
        List<Pair> formulas = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            formulas.add(apply(Operator.SUM, List.of(formula(random, 3, readings))));
        }

        EvaluatedValues values =
                evaluate(readings, formulas.stream().map(Pair::term).toList());

        for (int i = 0; i < formulas.size(); i++) {
            double expected = formulas.get(i).plain()[0];
            if (Double.isNaN(expected)) {
                assertThat(values.status(1, i)).isEqualTo(Value.Status.UNDEFINED);
            } else {
                assertThat(values.number(1, i)).isCloseTo(expected, within(1e-9 * (1 + Math.abs(expected))));
            }
        }
    }

    @Test
    void aSumOfSummedReadingsIsExactAndTheirMaximumIsAnEstimate() throws Unavailable {
        Event event = new Event(block("A", new Coverage(8, List.of(4.0, 4.0), null)), 0);
        EvaluatedValues values = evaluate(
                Map.of(event, new double[] {40, 80}),
                List.of(reduced(Operator.SUM, Term.copies(event)), reduced(Operator.MAX, Term.copies(event))));

        assertThat(values.number(1, 0)).isEqualTo(120);
        assertThat(values.status(1, 0)).isEqualTo(Value.Status.MEASURED);
        assertThat(values.number(1, 1)).isEqualTo(20);
        assertThat(values.status(1, 1)).isEqualTo(Value.Status.ESTIMATED);
    }

    @Test
    void copiesThatNoReadingCoversTakeTheMeanOfTheRest() throws Unavailable {
        Event event = new Event(block("A", new Coverage(4, List.of(1.0, 1.0), null)), 0);
        Term plusOne = Term.call(Operator.ADD, List.of(Term.copies(event), Term.number(1, null)));
        EvaluatedValues values = evaluate(
                Map.of(event, new double[] {10, 30}), List.of(Term.total(event), reduced(Operator.SUM, plusOne)));

        assertThat(values.number(1, 0)).isEqualTo(80);
        assertThat(values.number(1, 1)).isEqualTo(84);
        assertThat(values.status(1, 1)).isEqualTo(Value.Status.ESTIMATED);
        assertThat(values.reason(1, 1)).contains("only part of the copies of A");
    }

    @Test
    void blocksThatAreReadDifferentlyStillAddUpExactly() throws Unavailable {
        Event each = new Event(block("A", Coverage.perCopy(2)), 0);
        Event both = new Event(block("B", new Coverage(2, List.of(2.0), null)), 0);
        Term sum = reduced(Operator.SUM, Term.call(Operator.ADD, List.of(Term.copies(each), Term.copies(both))));
        EvaluatedValues values = evaluate(Map.of(each, new double[] {1, 2}, both, new double[] {10}), List.of(sum));

        assertThat(values.number(1, 0)).isEqualTo(13);
        assertThat(values.status(1, 0)).isEqualTo(Value.Status.MEASURED);
    }

    @Test
    void blocksWithDifferentNumbersOfCopiesCannotBePaired() {
        List<Term> operands = List.of(
                Term.copies(new Event(block("A", Coverage.perCopy(2)), 0)),
                Term.copies(new Event(block("B", Coverage.perCopy(3)), 0)));
        assertThatThrownBy(() -> Term.call(Operator.ADD, operands)).hasMessageContaining("pairs 2 copies");
    }

    @Test
    void countersThatBuildOnEachOtherCompileInLinearTime() throws Unavailable {
        Term doubled = Term.total(Query.VERTICES_SUBMITTED);
        for (int i = 0; i < 60; i++) {
            doubled = Term.call(Operator.ADD, List.of(doubled, doubled));
        }
        EvaluatedValues values = evaluate(Map.of(Query.VERTICES_SUBMITTED, new double[] {1}), List.of(doubled));
        assertThat(values.number(1, 0)).isEqualTo(0x1p60);
    }

    private record Pair(Term term, double[] plain) {}

    private static Pair formula(Random random, int depth, Map<RawCounter, double[]> readings) throws Unavailable {
        if (depth == 0 || random.nextInt(6) == 0) {
            if (random.nextInt(3) == 0) {
                int number = random.nextInt(4);
                return new Pair(Term.number(number, null), new double[] {number});
            }
            Event event = (Event) List.copyOf(readings.keySet()).get(random.nextInt(readings.size()));
            return new Pair(
                    Term.copies(event),
                    spread(readings.get(event), event.block().coverage()));
        }
        Operator operator = OPERATORS[random.nextInt(OPERATORS.length)];
        int count =
                switch (operator) {
                    case SUM, MEAN -> 1;
                    case MIN, MAX -> 1 + random.nextInt(3);
                    case IF -> 3;
                    default -> 2;
                };
        List<Pair> operands = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            operands.add(formula(random, depth - 1, readings));
        }
        return apply(operator, operands);
    }

    private static Pair apply(Operator operator, List<Pair> operands) throws Unavailable {
        Term term = Term.call(operator, operands.stream().map(Pair::term).toList());
        if (operands.size() == 1) {
            return new Pair(term, new double[] {plain(operator, operands.get(0).plain())});
        }
        double[] result = new double
                [operands.stream().mapToInt(pair -> pair.plain().length).max().orElseThrow()];
        Arrays.setAll(
                result,
                copy -> plain(
                        operator,
                        operands.stream()
                                .mapToDouble(pair -> pair.plain()[copy % pair.plain().length])
                                .toArray()));
        return new Pair(term, result);
    }

    private static double plain(Operator operator, double[] x) {
        return switch (operator) {
            case ADD, SUM -> Arrays.stream(x).sum();
            case SUBTRACT -> x[0] - x[1];
            case MULTIPLY -> x[0] * x[1];
            case DIVIDE -> x[1] == 0 ? Double.NaN : x[0] / x[1];
            case MEAN -> Arrays.stream(x).sum() / x.length;
            case MIN -> Arrays.stream(x).min().orElseThrow();
            case MAX -> Arrays.stream(x).max().orElseThrow();
            case IF -> Double.isNaN(x[0]) ? Double.NaN : x[0] != 0 ? x[1] : x[2];
        };
    }

    private static double[] spread(double[] readings, Coverage coverage) {
        return IntStream.range(0, readings.length)
                .boxed()
                .flatMapToDouble(i -> DoubleStream.generate(
                                () -> readings[i] / coverage.weights().get(i))
                        .limit(coverage.weights().get(i).longValue()))
                .toArray();
    }

    private static EvaluatedValues evaluate(Map<? extends RawCounter, double[]> readings, List<Term> terms) {
        List<RawCounter> inputs = List.copyOf(readings.keySet());
        Map<RawCounter, Integer> numbers = inputs.stream().collect(Collectors.toMap(raw -> raw, inputs::indexOf));
        Evaluation evaluation = new Evaluation(
                inputs,
                terms.stream()
                        .map(term -> new Evaluation.Output(term, Unit.RATIO, numbers))
                        .toList());
        SampleReadings sums = new SampleReadings(evaluation.size());
        // The readings go to a second sample, since the first would hide a wrong offset.
        sums.clear(evaluation, 2);
        readings.forEach((raw, amounts) -> {
            for (int i = 0; i < amounts.length; i++) {
                sums.add(1, evaluation.offset(numbers.get(raw)) + i, amounts[i]);
            }
        });
        EvaluatedValues values = new EvaluatedValues(evaluation.size());
        values.resize(evaluation, 2);
        evaluation.evaluate(sums, 0, 2, values);
        return values;
    }

    private static Term reduced(Operator operator, Term vector) throws Unavailable {
        return Term.call(operator, List.of(vector));
    }

    private static Block block(String name, Coverage coverage) {
        return new Block(name, 3, Limits.of(3), coverage, 0, List.of());
    }
}
