/** One table model for the terminal, the page and the CSV. */
@NullMarked
package io.github.gpa4j.internal.shared.table;

import org.jspecify.annotations.NullMarked;
