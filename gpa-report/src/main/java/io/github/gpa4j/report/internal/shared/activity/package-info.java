/** What the render thread did in each frame, as plain data that names no graphics API. */
@NullMarked
package io.github.gpa4j.report.internal.shared.activity;

import org.jspecify.annotations.NullMarked;
