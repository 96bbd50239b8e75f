package io.github.gpa4j.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.github.gpa4j.testkit.ChildJvm;
import io.github.gpa4j.testkit.DriverSetup;
import io.github.gpa4j.testkit.Needs;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class MatrixMultiplicationTest {
    /** On 64 x 64, a result takes 128 loads or 8 with tiles, and one store, against three matrices in all. */
    @Test
    void reportsTheBandwidthOfBothKernels() {
        Needs.file(Path.of("/etc/OpenCL/vendors/pocl.icd"));
        String output = ChildJvm.on(DriverSetup.inherited())
                .run(MatrixMultiplication.class, "64", "1")
                .succeeded()
                .out();

        assertThat(output).contains("\nA: ", "\nB: ");
        assertThat(askedOverEffective(output, "naive")).isCloseTo(129 / 3.0, withinPercentage(1));
        assertThat(askedOverEffective(output, "tiled")).isCloseTo(9 / 3.0, withinPercentage(1));
    }

    private static double askedOverEffective(String output, String kernel) {
        Matcher line = Pattern.compile(kernel + ": (\\S+) GB/s effective.*, (\\S+) GB/s asked")
                .matcher(output);
        assertThat(line.find()).as(output).isTrue();
        return Double.parseDouble(line.group(2)) / Double.parseDouble(line.group(1));
    }
}
