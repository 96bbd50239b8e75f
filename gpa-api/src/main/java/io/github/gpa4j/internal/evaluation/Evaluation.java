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
    /** Whether each input is one reading and each output one input, as with times and pipeline statistics. */
    private final boolean plain;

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
        boolean onlyInputs = true;
        for (int i = 0; i < outputs.size(); i++) {
            Output output = outputs.get(i);
            this.outputs[i] = new Compiled(output, compiler.add(output.term(), output.inputOf()));
            onlyInputs &= this.outputs[i].register < inputs.size();
        }
        program = compiler.finish();
        size = new Size(offsets[inputs.size()], inputs.size(), outputs.size());
        plain = onlyInputs && size.readings() == size.inputs();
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

    /** Works out every output for the samples from one number up to another. */
    public void evaluate(SampleReadings sums, int from, int to, EvaluatedValues into) {
        if (plain) {
            copyReadings(sums.readings(), from, to, into);
        } else {
            for (int sample = from; sample < to; sample++) {
                runFormulas(sums.readings(), sample, into);
            }
        }
        for (int sample = from; sums.doubted() && sample < to; sample++) {
            for (int input = 0; input < scales.length; input++) {
                if (sums.statusOf(sample, input) == Value.Status.MISSING) {
                    into.setTotal(sample, input, Double.NaN);
                }
            }
            for (int output = 0; output < outputs.length; output++) {
                applyDoubts(sums, sample, output, into);
            }
        }
    }

    /** Lowers an output's status to that of its most doubtful input. */
    public void applyDoubts(SampleReadings sums, int sample, int output, EvaluatedValues into) {
        for (int input : outputs[output].inputs) {
            Value.Status status = sums.statusOf(sample, input);
            // A suspect input is the cause of an implausible value, so its reason prevails.
            int graver = status.compareTo(into.status(sample, output));
            if (graver > 0 || (graver == 0 && outputs[output].implausible.equals(into.reason(sample, output)))) {
                into.set(sample, output, into.number(sample, output), status, sums.reasonOf(sample, input));
            }
        }
    }

    /** Goes down the samples, since a few counters make loops so short that starting them is most of their cost. */
    private void copyReadings(double[] readings, int from, int to, EvaluatedValues into) {
        int width = scales.length;
        for (int input = 0; input < width; input++) {
            for (int sample = from; sample < to; sample++) {
                into.setTotal(sample, input, readings[sample * width + input] * scales[input]);
            }
        }
        for (int i = 0; i < outputs.length; i++) {
            Compiled output = outputs[i];
            for (int sample = from; sample < to; sample++) {
                output.judge(sample, i, into.total(sample, output.register), into);
            }
        }
    }

    private void runFormulas(double[] readings, int sample, EvaluatedValues into) {
        double[] registers = program.registers();
        int first = sample * size.readings();
        for (int i = 0; i < scales.length; i++) {
            int at = first + offsets[i];
            int length = offsets[i + 1] - offsets[i];
            if (length == 1) {
                registers[i] = readings[at] * scales[i];
            } else if (means[i]) {
                registers[i] = readings[at] / readings[at + 1];
            } else {
                registers[i] = Program.sum(readings, at, length) * scales[i];
            }
            into.setTotal(sample, i, registers[i]);
        }
        program.run(readings, first);
        for (int i = 0; i < outputs.length; i++) {
            outputs[i].judge(sample, i, registers[outputs[i].register], into);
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

        void judge(int sample, int output, double result, EvaluatedValues into) {
            // Adding zero turns a negative zero, which would be printed with its sign, into zero.
            double number = result + 0.0;
            if (number >= least && number <= most && estimate == null) {
                into.setMeasured(sample, output, number);
            } else if (!Double.isFinite(number)) {
                String reason = Double.isNaN(number) ? "the formula divides by zero" : "the formula overflows";
                into.set(sample, output, number, Value.Status.UNDEFINED, reason);
            } else if (number < least || number > most) {
                into.set(sample, output, number, Value.Status.SUSPECT, implausible);
            } else if (estimate != null) {
                into.set(sample, output, number, Value.Status.ESTIMATED, estimate);
            }
        }
    }
}
