package io.github.gpa4j.gl.internal.monitor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.gpa4j.Value;
import io.github.gpa4j.internal.definitions.Definitions;
import io.github.gpa4j.internal.definitions.Family;
import io.github.gpa4j.internal.formula.Expression;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** Works a family's formulas out the slow way, from one number for each copy of a block. */
final class PlainFormulas {
    static final Definitions SHIPPED = Definitions.load(List.of());

    private final Family family;
    private final Map<String, Integer> constants;
    private final BiFunction<String, Integer, double[]> copies;

    PlainFormulas(
            String family, String chip, Map<String, Integer> constants, BiFunction<String, Integer, double[]> copies) {
        this.family = SHIPPED.family(family, chip).orElseThrow();
        this.constants = constants;
        this.copies = copies;
    }

    /** Returns the family's own counters, whether or not a device offers them. */
    List<String> counters() {
        return SHIPPED.meanings().stream()
                .map(meaning -> meaning.name())
                .filter(name -> family.formula(name).isPresent())
                .toList();
    }

    /** Checks a value against the formula. A division by zero must have left it undefined. */
    void check(String counter, Value actual, double nanos) {
        double expected = evaluate(new Expression.Name(counter), nanos)[0];
        if (Double.isNaN(expected)) {
            assertThat(actual.status()).as(counter).isEqualTo(Value.Status.UNDEFINED);
        } else {
            assertThat(actual.asDouble())
                    .as(() -> counter + " " + actual.status() + " " + actual.reason())
                    .isCloseTo(expected, within(1e-9 * Math.abs(expected) + 1e-6));
        }
    }

    private double[] evaluate(Expression expression, double nanos) {
        if (expression instanceof Expression.Literal literal) {
            return new double[] {literal.value()};
        } else if (expression instanceof Expression.Raw raw) {
            int select = family.select(raw.block(), raw.event()).orElseGet(() -> Integer.parseInt(raw.event()));
            return copies.apply(raw.block(), select);
        } else if (expression instanceof Expression.Name name) {
            if (name.name().equals("GPUTime") || constants.containsKey(name.name())) {
                return new double[] {name.name().equals("GPUTime") ? nanos : constants.get(name.name())};
            }
            return evaluate(family.formula(name.name()).orElseThrow().expression(), nanos);
        }
        Expression.Call call = (Expression.Call) expression;
        if (call.operands().get(0) instanceof Expression.Name test && family.isFeature(test.name())) {
            return evaluate(call.operands().get(constants.containsKey(test.name()) ? 1 : 2), nanos);
        }
        List<double[]> operands = call.operands().stream()
                .map(operand -> evaluate(operand, nanos))
                .toList();
        if (operands.size() == 1) {
            return new double[] {apply(call.operator(), operands.get(0))};
        }
        int length = operands.stream().mapToInt(v -> v.length).max().orElseThrow();
        return IntStream.range(0, length)
                .mapToDouble(copy -> apply(
                        call.operator(),
                        operands.stream()
                                .mapToDouble(v -> v[v.length == 1 ? 0 : copy])
                                .toArray()))
                .toArray();
    }

    private static double apply(Expression.Operator operator, double[] v) {
        return switch (operator) {
            case ADD, SUM -> Arrays.stream(v).sum();
            case SUBTRACT -> v[0] - v[1];
            case MULTIPLY -> v[0] * v[1];
            case DIVIDE -> v[1] == 0 ? Double.NaN : v[0] / v[1];
            case MEAN -> Arrays.stream(v).average().orElseThrow();
            case MIN -> Arrays.stream(v).min().orElseThrow();
            case MAX -> Arrays.stream(v).max().orElseThrow();
            case IF -> v[0] != 0 ? v[1] : v[2];
        };
    }
}
