package io.github.gpa4j.report.internal.compare;

import io.github.gpa4j.report.internal.model.EntrySource;
import java.util.function.DoubleConsumer;

/**
 * A recording to compare.
 *
 * @param source its entries
 * @param progress told how much of it has been read, from 0 to 1
 */
public record ComparedRun(EntrySource source, DoubleConsumer progress) {}
