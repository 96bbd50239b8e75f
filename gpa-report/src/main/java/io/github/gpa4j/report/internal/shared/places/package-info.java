/** Where in a game's Java code something happens, as plain data. */
@NullMarked
package io.github.gpa4j.report.internal.shared.places;

import org.jspecify.annotations.NullMarked;
