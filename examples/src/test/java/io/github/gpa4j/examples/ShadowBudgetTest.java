package io.github.gpa4j.examples;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.testkit.ChildJvm;
import io.github.gpa4j.testkit.DriverSetup;
import io.github.gpa4j.testkit.Mesa;
import io.github.gpa4j.testkit.Outcome;
import org.junit.jupiter.api.Test;

/** Runs the budget on real OpenGL. */
class ShadowBudgetTest {
    @Test
    void thirtyCastersAreWithinBudget() {
        Outcome outcome = draw(30);

        assertThat(outcome.exitCode()).as(outcome.err()).isZero();
        assertThat(outcome.out()).contains("shadows", "90,000");
    }

    @Test
    void fortyCastersFailAndPrintTheTree() {
        Outcome outcome = draw(40);

        assertThat(outcome.exitCode()).isNotZero();
        assertThat(outcome.err())
                .contains("VerticesSubmitted is 120,000, which is 20,000 over the limit of 100,000")
                .as("the whole scene's vertices, from the tree")
                .contains("123,000");
    }

    private static Outcome draw(int casters) {
        return ChildJvm.on(DriverSetup.llvmpipe(Mesa.V22)).run(ShadowBudget.class, Integer.toString(casters));
    }
}
