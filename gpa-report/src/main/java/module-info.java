/** Recordings, exports and comparison. */
module io.github.gpa4j.report {
    requires static org.jspecify;
    requires transitive io.github.gpa4j;
}
