package io.github.gpa4j.report.internal.tables;

import io.github.gpa4j.Unit;
import io.github.gpa4j.internal.shared.table.Section;
import io.github.gpa4j.internal.shared.table.Table;
import io.github.gpa4j.internal.shared.table.TableLayout;
import io.github.gpa4j.report.internal.shared.calls.ObjectMemory;
import io.github.gpa4j.report.internal.summary.AgentFindings;
import io.github.gpa4j.report.internal.summary.MemoryPoint;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** How much GPU memory was used, and where it went. */
final class MemoryTables {
    private MemoryTables() {}

    /** Returns the range of the driver's own figures. */
    static List<Section> reported(List<MemoryPoint> points) {
        List<Range> ranges = Stream.of(
                        Range.of("In use, by all programs", points, MemoryPoint::used),
                        Range.of("Free", points, MemoryPoint::free))
                .filter(range -> range.bytes().getCount() > 0)
                .toList();
        Table table = new TableLayout<Range>()
                .text("", Range::name)
                .amounts("least", Unit.BYTES, range -> range.bytes().getMin())
                .amounts("most", Unit.BYTES, range -> range.bytes().getMax())
                .table(ranges);
        return ranges.isEmpty() ? List.of() : List.of(new Section("GPU memory", List.of(), List.of(table)));
    }

    /** Returns the agent's estimate of the GL objects at the peak, if that was earlier, and at the end. */
    static List<Section> objects(AgentFindings agent) {
        List<Section> sections = new ArrayList<>();
        String objects = agent.api() + " objects";
        agent.peakObjects().ifPresent(peak -> sections.add(section(objects + " at the peak", "live", peak)));
        agent.lastObjects().ifPresent(last -> sections.add(section(objects + " at the end", "never deleted", last)));
        return sections;
    }

    private static Section section(String title, String live, ObjectMemory objects) {
        String driver = objects.driverUsedBytes().isPresent()
                ? "The driver reports "
                        + Unit.BYTES.format((double) objects.driverUsedBytes().getAsLong())
                        + " in use, by all programs."
                : "The driver gives no figure of its own.";
        Table kinds = new TableLayout<ObjectMemory.Kind>()
                .text("Kind", ObjectMemory.Kind::kind)
                .amounts(live, Unit.ITEMS, kind -> (double) kind.live())
                .amounts("estimated size", Unit.BYTES, kind -> (double) kind.liveBytes())
                .amounts("deleted", Unit.ITEMS, kind -> (double) kind.deleted())
                .table(objects.kinds());
        Table largest = new TableLayout<ObjectMemory.Item>()
                .text("Largest object", item -> item.kind() + " " + item.id())
                .text("what", ObjectMemory.Item::description)
                .amounts("estimated size", Unit.BYTES, item -> (double) item.bytes())
                .table(objects.largest());
        Table origins = new TableLayout<ObjectMemory.Origin>()
                .text("Kind", ObjectMemory.Origin::kind)
                .amounts("made", Unit.ITEMS, origin -> (double) origin.made())
                .amounts("deleted", Unit.ITEMS, origin -> (double) origin.deleted())
                .amounts("estimated size", Unit.BYTES, origin -> (double) origin.liveBytes())
                .text("place", objects::where)
                .table(objects.origins());
        String estimate = "An estimated " + Unit.BYTES.format((double) objects.liveBytes()) + ". ";
        return new Section(title, List.of(estimate + driver), List.of(kinds, origins, largest));
    }

    private record Range(String name, DoubleSummaryStatistics bytes) {
        static Range of(String name, List<MemoryPoint> points, ToDoubleFunction<MemoryPoint> figure) {
            return new Range(
                    name,
                    points.stream().mapToDouble(figure).filter(Double::isFinite).summaryStatistics());
        }
    }
}
