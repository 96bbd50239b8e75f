package io.github.gpa4j.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.opentest4j.TestAbortedException;

class ChildJvmTest {
    private static volatile byte[] kept;

    static class Echo {
        public static void main(String[] arguments) throws InterruptedException {
            System.out.print(System.getenv("GREETING") + " " + arguments[0]);
            System.err.print(System.getProperty("who"));
            Thread.sleep(Long.getLong("sleep", 0));
            System.exit(3);
        }
    }

    static class MixedCases {
        @Test
        void passes() {
            assertThat(System.getenv("GREETING")).isEqualTo("hello");
        }

        @Test
        void fails() {
            assertThat("found").isEqualTo("wanted");
        }

        @Test
        void lacksADriver() {
            Needs.that(false, "a made-up driver");
        }
    }

    private static ChildJvm child() {
        return ChildJvm.on(DriverSetup.inherited().with("GREETING", "hello"));
    }

    @Test
    void capturesOutputAndStatus() {
        Outcome outcome = child().property("who", "a child").run(Echo.class, "two words");

        assertThat(outcome).isEqualTo(new Outcome(3, "hello two words", "a child"));
        assertThatThrownBy(outcome::succeeded).hasMessageContaining("two words");
    }

    @Test
    void endsAChildThatHangs() {
        ChildJvm sleeper = child().property("sleep", "600000").timeout(Duration.ofMillis(200));

        assertThatThrownBy(() -> sleeper.run(Echo.class, "")).hasMessageContaining("still ran after");
    }

    @Test
    void mirrorsEachTestAndFailsAMissingDriverWhereOneIsRequired() {
        Map<String, DynamicTest> tests = child().env("GPA4J_REQUIRE_DRIVERS", "1").tests(MixedCases.class).stream()
                .collect(Collectors.toMap(DynamicTest::getDisplayName, test -> test));

        assertThatCode(tests.get("passes()").getExecutable()::execute).doesNotThrowAnyException();
        assertThatThrownBy(tests.get("fails()").getExecutable()::execute).hasMessageContaining("wanted");
        assertThatThrownBy(tests.get("lacksADriver()").getExecutable()::execute)
                .isNotInstanceOf(TestAbortedException.class)
                .hasMessageContaining("a made-up driver");
    }

    @Test
    void allocationMeterTellsAllocationFromNone() {
        assertThat(Allocations.inSteadyState(10, () -> kept = new byte[1000])).isGreaterThanOrEqualTo(10_000);
        assertThat(Allocations.inSteadyState(10, () -> kept[0]++)).isZero();
    }
}
