/** The self-contained page. Its template, style and script are resources of this package. */
@NullMarked
package io.github.gpa4j.report.internal.html;

import org.jspecify.annotations.NullMarked;
