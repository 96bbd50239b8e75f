/** The mock as a JUnit 5 extension: see {@link io.github.gpa4j.mock.junit.MockGpu}. Bring your own JUnit. */
@NullMarked
package io.github.gpa4j.mock.junit;

import org.jspecify.annotations.NullMarked;
