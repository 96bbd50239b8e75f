package io.github.gpa4j.report.internal.tables;

import io.github.gpa4j.Unit;
import io.github.gpa4j.report.internal.calls.ObjectMemory;
import io.github.gpa4j.report.internal.summary.AgentFindings;
import io.github.gpa4j.report.internal.tables.Table.Column;
import java.util.ArrayList;
import java.util.List;

/** Where the memory went, by the agent's estimate of the GL objects. */
public final class ObjectTables {
    private ObjectTables() {}

    /** Returns the objects at the peak, if that was earlier, and at the end. */
    public static List<Section> of(AgentFindings agent) {
        List<Section> sections = new ArrayList<>();
        agent.peakObjects().ifPresent(peak -> sections.add(section("GL objects at the peak", "live", peak)));
        agent.lastObjects().ifPresent(last -> sections.add(section("GL objects at the end", "never deleted", last)));
        return sections;
    }

    private static Section section(String title, String live, ObjectMemory objects) {
        String driver = objects.driverUsedBytes().isPresent()
                ? "The driver reports "
                        + Unit.BYTES.format((double) objects.driverUsedBytes().getAsLong())
                        + " in use, by all programs."
                : "The driver gives no figure of its own.";
        Table kinds = new Table(
                "By kind",
                List.of(
                        Column.text("Kind"),
                        Column.of(live, Unit.ITEMS),
                        Column.of("estimated size", Unit.BYTES),
                        Column.of("deleted", Unit.ITEMS)),
                objects.kinds().stream()
                        .map(kind -> List.<Object>of(kind.kind(), kind.live(), kind.liveBytes(), kind.deleted()))
                        .toList());
        Table largest = new Table(
                "Largest",
                List.of(Column.text("Largest object"), Column.text("what"), Column.of("estimated size", Unit.BYTES)),
                objects.largest().stream()
                        .map(item -> List.<Object>of(item.kind() + " " + item.id(), item.description(), item.bytes()))
                        .toList());
        String estimate = "An estimated " + Unit.BYTES.format((double) objects.liveBytes()) + ". ";
        return new Section(title, List.of(estimate + driver), List.of(kinds, largest));
    }
}
