package io.github.gpa4j.internal.shared.table;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.Unit;
import io.github.gpa4j.Value;
import java.util.List;
import org.junit.jupiter.api.Test;

class TextRendererTest {
    private static final Cell HALF_READ = new Cell.Amount(Unit.BYTES, 2048, Value.Status.ESTIMATED, "half was read");
    private static final Cell UNREAD = new Cell.Amount(Unit.BYTES, Double.NaN, Value.Status.MISSING, "not read");

    private record Pass(String name, int depth, Cell size) {}

    private static Table table(Pass... passes) {
        return new TableLayout<Pass>()
                .depth(Pass::depth)
                .text("Pass", Pass::name)
                .amounts(Column.numbers("unknown").unlessBlank(), Unit.ITEMS, pass -> Double.NaN)
                .numbers("size", Pass::size)
                .table(List.of(passes));
    }

    @Test
    void aSectionAlignsItsTablesAndGivesEachReasonOnce() {
        Table first = table(new Pass("scene", 0, HALF_READ), new Pass("sky", 1, Cell.of(Unit.BYTES, 8)));
        Table second = table(new Pass("ui", 0, UNREAD), new Pass("post", 0, HALF_READ));

        assertThat(new Section(
                        "Sizes", List.of("Of two."), List.of(first.withNotes(List.of("Made up.")), table(), second)))
                .hasToString("""
                        == Sizes
                        Of two.

                        Pass            size
                        scene  [1] ~2.00 KiB
                          sky            8 B

                        Pass           size
                        ui            [2] -
                        post  [1] ~2.00 KiB
                        [1] estimated: half was read
                        [2] missing: not read
                        Made up.
                        """);
    }

    @Test
    void usersTextCannotControlTheTerminalFromAnyPlace() {
        String hostile = "\u001b[2J\u202E\u2067\r\n\u009b";
        Table table = new TableLayout<String>()
                .text(hostile, text -> text)
                .numbers("n", text -> new Cell.Amount(Unit.ITEMS, 1, Value.Status.SUSPECT, text))
                .table(List.of(hostile))
                .withNotes(List.of(hostile));

        String text =
                new Section(hostile, List.of(hostile), List.of(table)) + TextRenderer.renderAligned(List.of(table));

        assertThat(text).matches("[ -~\n]+").contains("\\x1b[2J\\u202e\\u2067\\x0d\\n\\x9b");
    }
}
