package io.github.gpa4j.gl.internal.monitor;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.gl.internal.calls.Gl;
import io.github.gpa4j.gl.internal.calls.ValueType;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResultRecordsTest {
    private final ResultRecords records = new ResultRecords(
            List.of(
                    new CounterAddress(2, 0, 1, ValueType.UINT64),
                    new CounterAddress(1, 0, 1, ValueType.UINT32),
                    new CounterAddress(1, 0, 2, ValueType.PERCENTAGE)),
            false);

    @Test
    void readsUnpaddedRecordsOfEachTypeInAnyOrderAsUnsigned() {
        parse(1, 2, Float.floatToIntBits(12.5f), 2, 1, 0, 0x8000_0000, 1, 1, 0xFFFF_FFFF);
        assertThat(values()).containsExactly(0x1p63, 4294967295.0, 12.5);
    }

    @Test
    void tellsInstancesApart() {
        ResultRecords instances = new ResultRecords(
                List.of(new CounterAddress(1, 0, 7, ValueType.UINT32), new CounterAddress(1, 1, 7, ValueType.UINT32)),
                true);
        instances.parse(new int[] {1, 1, 7, 20, 1, 0, 7, 10}, 32);
        assertThat(List.of(instances.value(0), instances.value(1))).containsExactly(10.0, 20.0);
    }

    @Test
    void anAbsentOrRepeatedRecordSpoilsOnlyItsOwnReading() {
        parse(1, 1, 5, 2, 1, 9, 0, 1, 1, 5, 1, 1, 5);
        assertThat(records.value(0)).isEqualTo(9);
        assertThat(records.fault(1)).contains("two records");
        assertThat(records.fault(2)).contains("no record");
    }

    @Test
    void aForeignRecordSpoilsAll() {
        parse(1, 1, 5, 3, 1, 9, 0);
        assertThat(records.fault(1)).contains("not selected");
        assertThat(values()).allMatch(value -> value.isNaN());
    }

    @Test
    void aResultThatIsShorterThanItsSizeEndsAtTheFirstUnwrittenWord() {
        parse(1, 1, 5, Gl.UNWRITTEN, Gl.UNWRITTEN, Gl.UNWRITTEN, Gl.UNWRITTEN);
        assertThat(records.value(1)).isEqualTo(5);
        assertThat(records.fault(0)).contains("no record");
    }

    @Test
    void wordsBeyondThoseWrittenAreStale() {
        int[] words = {1, 1, 5, 2, 1, 9, 0};
        records.parse(words, 28);
        records.parse(words, 27);
        assertThat(records.value(1)).isEqualTo(5);
        assertThat(records.fault(0)).contains("no record");
    }

    @ParameterizedTest
    @ValueSource(ints = {0x7FC0_0000, 0x7F80_0000, 42})
    void aFloatThatIsNoNumberOrAMislabelledIntegerHasNoValue(int bits) {
        parse(1, 2, bits);
        assertThat(records.fault(2)).contains("not a usable number");
    }

    @Property(seed = "1", tries = 2000)
    void anyWordsLeaveEachReadingWithAValueOrAFault(
            @ForAll @Size(max = 14) List<@IntRange(min = 0, max = 2) Integer> words,
            @ForAll @IntRange(min = -8, max = 80) int bytesWritten) {
        records.parse(words.stream().mapToInt(word -> word).toArray(), bytesWritten);
        for (int reading = 0; reading < 3; reading++) {
            assertThat(Double.isFinite(records.value(reading))).isEqualTo(records.fault(reading) == null);
        }
    }

    private void parse(int... words) {
        records.parse(words, Integer.BYTES * words.length);
    }

    private List<Double> values() {
        return List.of(records.value(0), records.value(1), records.value(2));
    }
}
