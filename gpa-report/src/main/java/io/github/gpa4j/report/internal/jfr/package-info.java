/** JDK Flight Recorder events. Only {@code FlightEvents} may be loaded where the {@code jdk.jfr} module is absent. */
@NullMarked
package io.github.gpa4j.report.internal.jfr;

import org.jspecify.annotations.NullMarked;
