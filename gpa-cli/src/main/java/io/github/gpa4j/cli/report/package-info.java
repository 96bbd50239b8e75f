/** The commands that read recordings. */
@NullMarked
package io.github.gpa4j.cli.report;

import org.jspecify.annotations.NullMarked;
