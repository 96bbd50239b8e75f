/** What the gpa command needs from the mock, beyond its public classes. */
@NullMarked
package io.github.gpa4j.mock.internal.shared;

import org.jspecify.annotations.NullMarked;
