/**
 * The rules over counters that definition files hold. The core reads and checks them, and reports apply them. Start at
 * {@link CounterRule}.
 */
@NullMarked
package io.github.gpa4j.internal.shared.rules;

import org.jspecify.annotations.NullMarked;
