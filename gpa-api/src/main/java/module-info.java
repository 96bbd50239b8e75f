/** Named GPU counters, for any vendor and any back end. */
module io.github.gpa4j {
    requires static org.jspecify;
    requires org.slf4j;
    requires org.snakeyaml.engine.v2;

    exports io.github.gpa4j;
    exports io.github.gpa4j.spi to
            io.github.gpa4j.cl,
            io.github.gpa4j.gl,
            io.github.gpa4j.mock,
            io.github.gpa4j.report,
            io.github.gpa4j.vk;
    exports io.github.gpa4j.internal.shared.device to
            io.github.gpa4j.cl,
            io.github.gpa4j.gl,
            io.github.gpa4j.mock,
            io.github.gpa4j.report;
    exports io.github.gpa4j.internal.shared.rules to
            io.github.gpa4j.report;
    exports io.github.gpa4j.internal.shared.table to
            io.github.gpa4j.gl,
            io.github.gpa4j.mock,
            io.github.gpa4j.report;
    exports io.github.gpa4j.internal.shared.statistics to
            io.github.gpa4j.gl,
            io.github.gpa4j.report;
    exports io.github.gpa4j.internal.shared.text to
            io.github.gpa4j.gl,
            io.github.gpa4j.mock,
            io.github.gpa4j.report;
    exports io.github.gpa4j.internal.shared.log to
            io.github.gpa4j.cl,
            io.github.gpa4j.gl,
            io.github.gpa4j.mock,
            io.github.gpa4j.report,
            io.github.gpa4j.vk;
    exports io.github.gpa4j.internal.shared.yaml to
            io.github.gpa4j.mock;
    exports io.github.gpa4j.internal.shared.capture to
            io.github.gpa4j.mock,
            io.github.gpa4j.report;
}
