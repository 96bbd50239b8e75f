package io.github.gpa4j.gl.internal.monitor;

import static io.github.gpa4j.gl.internal.monitor.OnGl.draw;
import static io.github.gpa4j.gl.internal.monitor.OnGl.measure;
import static io.github.gpa4j.gl.internal.monitor.OnGl.oldMesa;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Value;
import io.github.gpa4j.gl.GlBackend;
import io.github.gpa4j.gl.HeadlessContext;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Checks every counter of one chip against the counting rule. It is a program, since each chip needs a process and
 * starting JUnit there would cost more than the checks do.
 */
final class PredictedValues {
    private static final double NANOS_PER_DRAW = 1e6;

    private final CountingChip chip = CountingChip.current();
    private final GpaContext gpa;

    private PredictedValues(GpaContext gpa) {
        this.gpa = gpa;
    }

    public static void main(String[] arguments) {
        try (HeadlessContext context = OnGl.drawableContext();
                GpaContext gpa = OnGl.open()) {
            boolean sandboxed = Boolean.getBoolean("sandboxed");
            OnGl.setCountingGpu("sandboxed", sandboxed ? 1 : 0);
            PredictedValues checks = new PredictedValues(gpa);
            checks.everyNamedCounterHasThePredictedValue(Integer.getInteger("samples", 3));
            checks.lacksOnlyCountersWhoseEventsMesaLacks();
            checks.everyBlockHasThePredictedTotal();
            if (sandboxed) {
                checks.whatRestsOnTheLayoutIsAnEstimateThatNamesTheFix();
                stableClocksAreRefusedWithAReason();
            } else {
                checks.knowsThePciIdAndMeasuresWholeBlocksExactly();
            }
        }
    }

    private void everyNamedCounterHasThePredictedValue(int samples) {
        Results results = gpa.measure(gpa.enable("*"), Duration.ofMinutes(2), pass -> {
            for (int i = 0; i < samples; i++) {
                try (Sample sample = pass.beginSample("s" + i)) {
                    draw(1 + i % 3);
                }
                draw(1);
            }
        });

        for (int draws = 1; draws <= 3; draws++) {
            PlainFormulas formulas = formulas(draws);
            for (String counter :
                    formulas.counters().stream().filter(gpa::supports).toList()) {
                Value first = results.sample("s" + (draws - 1)).value(counter);
                formulas.check(counter, first, draws * NANOS_PER_DRAW);
                for (int i = draws - 1; i < samples; i += 3) {
                    Double again = results.sample("s" + i).value(counter).asDouble();
                    assertThat(again).as("%s in sample %d", counter, i).isEqualTo(Double.valueOf(first.asDouble()));
                }
            }
        }
    }

    private void lacksOnlyCountersWhoseEventsMesaLacks() {
        List<String> counters = formulas(1).counters();
        List<String> lacking =
                counters.stream().filter(name -> !gpa.supports(name)).toList();

        assertThat(counters).hasSizeGreaterThan(100);
        assertThat(lacking).hasSizeLessThanOrEqualTo(chip.family.equals("gfx103") ? 5 : 0);
        assertThat(lacking)
                .allSatisfy(name -> assertThat(gpa.whyUnsupported(name).orElseThrow())
                        .containsPattern("no (GCEA|GE2_DIST|GE_SE) block"));
    }

    private void everyBlockHasThePredictedTotal() {
        String[] events = chip.blocks().stream()
                .flatMap(block -> Stream.of(block + ".3", block + ".6"))
                // Mesa 26.1 lists fewer events for this block.
                .filter(event -> !(event.equals("RLC.6") && OnGl.mesa26()))
                .toArray(String[]::new);
        SampleResult work = measure(gpa, gpa.enable(events), () -> draw(2));

        for (String event : events) {
            String[] parts = event.split("\\.");
            double total = Arrays.stream(chip.copies(parts[0], Integer.parseInt(parts[1]), oldMesa()))
                    .sum();
            assertThat(work.value(event).asDouble()).as(event).isCloseTo(2 * total, within(1e-3));
        }
        assertThat(gpa.supports("MC.3")).as("a group that is always zero").isFalse();
    }

    private void knowsThePciIdAndMeasuresWholeBlocksExactly() {
        SampleResult work = measure(gpa, gpa.enable("SPI.3", "GRBM.3"), () -> draw(1));

        assertThat(gpa.device().pciId()).hasValue(chip.pciId);
        assertThat(work.value("SPI.3").status()).isEqualTo(Value.Status.MEASURED);
        assertThat(work.value("GRBM.3").status()).isEqualTo(Value.Status.MEASURED);
    }

    private void whatRestsOnTheLayoutIsAnEstimateThatNamesTheFix() {
        SampleResult work = measure(gpa, gpa.enable("SPI.3", "GRBM.3"), () -> draw(1));

        assertThat(work.value("SPI.3").status()).isEqualTo(Value.Status.ESTIMATED);
        assertThat(work.value("SPI.3").reason()).contains("guess", "may not open /dev/dri/renderD");
        assertThat(work.value("GRBM.3").status()).isEqualTo(Value.Status.MEASURED);
    }

    private static void stableClocksAreRefusedWithAReason() {
        try (GpaContext gpa =
                GpaContext.builder(GlBackend.current()).stableClocks(true).open()) {
            assertThat(gpa.clocks().stable()).isFalse();
            assertThat(gpa.clocks().reason()).contains("may not open /dev/dri/renderD");
        }
    }

    private PlainFormulas formulas(int draws) {
        boolean oldMesa = oldMesa();
        return new PlainFormulas(
                chip.family,
                chip.id(),
                chip.constants(),
                (block, select) -> Arrays.stream(chip.copies(block, select, oldMesa))
                        .map(perDraw -> perDraw * draws)
                        .toArray());
    }
}
