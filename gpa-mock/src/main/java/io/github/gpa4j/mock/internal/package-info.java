/** The simulated GPU, its device files, and the controls that only gpa4j's own tests need. Free to change. */
@NullMarked
package io.github.gpa4j.mock.internal;

import org.jspecify.annotations.NullMarked;
