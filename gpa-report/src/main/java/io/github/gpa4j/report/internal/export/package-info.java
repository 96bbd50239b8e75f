/** Text, CSV and Chrome trace. Each is the same, byte for byte, in every locale. */
@NullMarked
package io.github.gpa4j.report.internal.export;

import org.jspecify.annotations.NullMarked;
