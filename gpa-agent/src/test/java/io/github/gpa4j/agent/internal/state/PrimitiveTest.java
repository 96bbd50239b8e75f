package io.github.gpa4j.agent.internal.state;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrimitiveTest {
    /** The figures follow section 10.1 of the OpenGL 4.6 compatibility specification. */
    @ParameterizedTest
    @CsvSource({
        "0, 13, 13",
        "1, 13, 6",
        "2, 13, 13",
        "2, 1, 0",
        "3, 13, 12",
        "4, 13, 4",
        "5, 13, 11",
        "5, 2, 0",
        "6, 13, 11",
        "7, 13, 3",
        "8, 13, 5",
        "9, 13, 1",
        "10, 13, 3",
        "11, 13, 10",
        "12, 13, 2",
        "13, 13, 4",
        "14, 13, 3"
    })
    void verticesMakePrimitives(int mode, int vertices, long primitives) {
        assertThat(Primitive.of(mode).madeOf(vertices, 4)).isEqualTo(primitives);
    }

    @Test
    void aDrawThatGlRejectsIsNoDraw() {
        DrawCounts counts = new DrawCounts();
        counts.count(Primitive.GL_POINTS, -1, 1, 3);
        counts.count(Primitive.GL_POINTS, 1, -1, 3);

        assertThat(counts.rows()).isEmpty();
        assertThat(Primitive.of(15)).isNull();
    }
}
