/** Random legal and illegal calls against a model of sessions and of the frame profiler, on any back end. */
@NullMarked
package io.github.gpa4j.testkit.statemachine;

import org.jspecify.annotations.NullMarked;
