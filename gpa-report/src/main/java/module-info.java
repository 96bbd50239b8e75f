/** Recordings, exports and comparison. */
module io.github.gpa4j.report {
    requires static jdk.jfr;
    requires static org.jspecify;
    requires transitive io.github.gpa4j;
    requires io.github.gpa4j.defs;
    requires com.fasterxml.jackson.core;
    requires com.fasterxml.jackson.jr.ob;

    exports io.github.gpa4j.report;
}
