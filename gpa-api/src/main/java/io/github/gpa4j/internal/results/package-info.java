/** Results as text. */
@NullMarked
package io.github.gpa4j.internal.results;

import org.jspecify.annotations.NullMarked;
