/** Sessions: a workload run once for each pass, strictly. */
@NullMarked
package io.github.gpa4j.internal.session;

import org.jspecify.annotations.NullMarked;
