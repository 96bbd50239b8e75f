/** A device and a scene of our own, for the commands, tests and benchmarks. */
@NullMarked
package io.github.gpa4j.vk.internal.shared;

import org.jspecify.annotations.NullMarked;
