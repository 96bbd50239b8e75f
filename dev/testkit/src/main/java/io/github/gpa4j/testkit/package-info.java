/**
 * What the tests of several modules share. A driver is chosen by environment variables, so a test on one runs in a
 * {@link io.github.gpa4j.testkit.ChildJvm} on a {@link io.github.gpa4j.testkit.DriverSetup}.
 */
@NullMarked
package io.github.gpa4j.testkit;

import org.jspecify.annotations.NullMarked;
