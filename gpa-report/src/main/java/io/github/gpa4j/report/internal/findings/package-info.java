/**
 * Works out from a recording's summary why frames are slow. Each {@link Rule} proposes {@link Finding}s of its own
 * kind. {@link Findings} lists the rules, drops what is too cheap to matter and ranks the rest.
 */
@NullMarked
package io.github.gpa4j.report.internal.findings;

import org.jspecify.annotations.NullMarked;
