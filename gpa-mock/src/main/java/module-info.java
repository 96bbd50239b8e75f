/** A scripted GPU, and budgets, for tests. */
module io.github.gpa4j.mock {
    requires transitive io.github.gpa4j;
    requires io.github.gpa4j.defs;
    requires static org.jspecify;
    requires static org.junit.jupiter.api;

    exports io.github.gpa4j.mock;
    exports io.github.gpa4j.mock.junit;

    opens io.github.gpa4j.mock.junit to
            org.junit.platform.commons;
}
