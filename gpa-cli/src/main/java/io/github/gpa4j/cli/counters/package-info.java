/** The commands that list, explain and plan counters, and that check definition files. */
@NullMarked
package io.github.gpa4j.cli.counters;

import org.jspecify.annotations.NullMarked;
