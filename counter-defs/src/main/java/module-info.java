/** The shipped definition files, under {@code META-INF/gpa4j}. */
module io.github.gpa4j.defs {}
