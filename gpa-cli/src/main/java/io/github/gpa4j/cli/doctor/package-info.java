/** {@code gpa doctor}: what a driver offers, and whether its numbers are right for work whose counts are known. */
@NullMarked
package io.github.gpa4j.cli.doctor;

import org.jspecify.annotations.NullMarked;
