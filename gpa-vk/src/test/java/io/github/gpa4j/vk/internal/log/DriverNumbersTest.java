package io.github.gpa4j.vk.internal.log;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.vk.internal.calls.QueueFamily;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Kinds of number that no driver in the other tests gives. */
class DriverNumbersTest {
    @ParameterizedTest
    @CsvSource({
        "0, 12345678FFFFFFFF, -1",
        "1, FFFFFFFFFFFFFFFE, -2",
        "2, 12345678FFFFFFFF, 4294967295",
        "3, 8000000000000000, 9223372036854775808",
        "4, 123456783FC00000, 1.5",
        "5, 4004000000000000, 2.5"
    })
    void eachStorageReadsOnlyItsOwnBits(int storage, String bits, double value) {
        assertThat(LogReader.decode(Long.parseUnsignedLong(bits, 16), storage)).isEqualTo(value);
    }

    @Test
    void narrowClockWraps() {
        QueueFamily family = new QueueFamily(0, true, true, 48);

        assertThat(family.ticksBetween((1L << 48) - 3, 4)).isEqualTo(7);
        assertThat(family.ticksBetween(4, (1L << 48) - 3)).isEqualTo(-7);
    }
}
