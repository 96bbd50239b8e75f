package io.github.gpa4j.gl.internal;

import io.github.gpa4j.gl.internal.spans.SpanSource;
import io.github.gpa4j.spi.PassRequest;
import io.github.gpa4j.spi.Selection;
import java.util.List;

/**
 * A pass, as a plan for each of its sources.
 *
 * @param request what was asked for
 * @param plans in the order in which their spans begin
 */
record GlSelection(PassRequest request, List<SpanSource.Plan> plans) implements Selection {}
