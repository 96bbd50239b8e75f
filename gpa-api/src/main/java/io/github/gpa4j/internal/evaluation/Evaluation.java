package io.github.gpa4j.internal.evaluation;

import io.github.gpa4j.Unit;
import io.github.gpa4j.Value;
import io.github.gpa4j.spi.Combination;
import io.github.gpa4j.spi.Coverage;
import io.github.gpa4j.spi.Event;
import io.github.gpa4j.spi.RawCounter;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Some counters compiled over a list of inputs. A raw counter that is read in several passes is several inputs, so that
 * each counter can use the reading from its own pass. Evaluating does not allocate, and is not thread-safe.
 */
public final class Evaluation {
    private static final double ROUNDING = 1e-9;

    private final List<RawCounter> inputs;
    private final Size size;
    private final int[] offsets;
    private final double[] scales;
    private final boolean[] means;
    private final Compiled[] outputs;
    private final Program program;

    /** Compiles the outputs. */
    public Evaluation(List<RawCounter> inputs, List<Output> outputs) {
        this.inputs = List.copyOf(inputs);
        offsets = new int[inputs.size() + 1];
        scales = new double[inputs.size()];
        means = new boolean[inputs.size()];
        for (int i = 0; i < inputs.size(); i++) {
            // A mean is kept as two sums: of value times weight, and of weight.
            means[i] = inputs.get(i) instanceof Event event && event.combination() instanceof Combination.Mean;
            offsets[i + 1] = offsets[i] + (means[i] ? 2 : inputs.get(i).readingCount());
            Coverage coverage =
                    inputs.get(i) instanceof Event event ? event.block().coverage() : null;
            scales[i] = coverage == null ? 1 : coverage.copies() / coverage.covered();
        }
        FormulaCompiler compiler = new FormulaCompiler(offsets, inputs.size());
        this.outputs = new Compiled[outputs.size()];
        for (int i = 0; i < outputs.size(); i++) {
            Output output = outputs.get(i);
            this.outputs[i] = new Compiled(output, compiler.add(output.term(), output.inputOf()));
        }
        program = compiler.finish();
        size = new Size(offsets[inputs.size()], inputs.size(), outputs.size());
    }

    /** Returns the raw counter of each input. */
    public List<RawCounter> inputs() {
        return inputs;
    }

    /** Returns how much room the readings and values of a sample need. */
    public Size size() {
        return size;
    }

    /** Returns where an input's first reading stands in {@link SampleReadings}. */
    public int offset(int input) {
        return offsets[input];
    }

    /** Returns the input from which an output reads the raw counter at this place in {@link Term#inputs}. */
    public int inputOf(int output, int place) {
        return outputs[output].inputs[place];
    }

    /** Works out every output for one sample. */
    public void evaluate(SampleReadings sums, EvaluatedValues into) {
        double[] readings = sums.readings();
        double[] registers = program.registers();
        double[] totals = into.totals();
        for (int i = 0; i < scales.length; i++) {
            int length = offsets[i + 1] - offsets[i];
            if (length == 1) {
                registers[i] = readings[offsets[i]] * scales[i];
            } else if (means[i]) {
                registers[i] = readings[offsets[i]] / readings[offsets[i] + 1];
            } else {
                registers[i] = Program.sum(readings, offsets[i], length) * scales[i];
            }
            totals[i] = sums.doubted() && sums.doubtOf(i).status() == Value.Status.MISSING ? Double.NaN : registers[i];
        }
        program.run(readings);
        for (int i = 0; i < outputs.length; i++) {
            Compiled output = outputs[i];
            // Adding zero turns a negative zero, which would be printed with its sign, into zero.
            double number = registers[output.register] + 0.0;
            if (number >= output.least && number <= output.most && output.estimate == null) {
                into.setMeasured(i, number);
            } else {
                output.judge(i, number, into);
            }
            if (sums.doubted()) {
                applyDoubts(sums, i, into);
            }
        }
    }

    /** Lowers an output's status to that of its most doubtful input. */
    public void applyDoubts(SampleReadings sums, int output, EvaluatedValues into) {
        for (int input : outputs[output].inputs) {
            Value.Status status = sums.doubtOf(input).status();
            // A suspect input is the cause of an implausible value, so its reason prevails.
            int graver = status.compareTo(into.status(output));
            if (graver > 0 || (graver == 0 && outputs[output].implausible.equals(into.reason(output)))) {
                into.set(output, into.number(output), status, sums.reasonOf(input));
            }
        }
    }

    /**
     * A counter to work out.
     *
     * @param term its formula, which must be a number
     * @param unit its unit, which tells what values are plausible
     * @param inputOf for each raw counter of the term, the input to read it from
     */
    public record Output(Term term, Unit unit, Map<RawCounter, Integer> inputOf) {}

    /** How many readings, inputs and outputs there are. */
    public record Size(int readings, int inputs, int outputs) {
        /** Returns the room that serves both. */
        public Size max(Size other) {
            return new Size(
                    Math.max(readings, other.readings),
                    Math.max(inputs, other.inputs),
                    Math.max(outputs, other.outputs));
        }
    }

    private static final class Compiled {
        private final int register;
        private final int[] inputs;
        private final @Nullable String estimate;
        private final double least;
        private final double most;
        private final String implausible;

        Compiled(Output output, int register) {
            this.register = register;
            estimate = output.term().estimate();
            List<RawCounter> raws = output.term().inputs();
            inputs = new int[raws.size()];
            boolean hardware = false;
            for (int i = 0; i < inputs.length; i++) {
                inputs[i] = Objects.requireNonNull(output.inputOf().get(raws.get(i)));
                hardware |= raws.get(i) instanceof Event;
            }
            boolean percentage = output.unit() == Unit.PERCENTAGE;
            // Queries are exact, so a negative difference of them is meant. One of hardware events is noise.
            least = percentage || (hardware && output.unit() != Unit.RATIO) ? -ROUNDING : -Double.MAX_VALUE;
            most = percentage ? 100 + ROUNDING : Double.MAX_VALUE;
            implausible = percentage ? "a percentage outside 0 to 100" : "a negative amount";
        }

        void judge(int output, double number, EvaluatedValues into) {
            if (!Double.isFinite(number)) {
                String reason = Double.isNaN(number) ? "the formula divides by zero" : "the formula overflows";
                into.set(output, number, Value.Status.UNDEFINED, reason);
            } else if (number < least || number > most) {
                into.set(output, number, Value.Status.SUSPECT, implausible);
            } else if (estimate != null) {
                into.set(output, number, Value.Status.ESTIMATED, estimate);
            }
        }
    }
}
