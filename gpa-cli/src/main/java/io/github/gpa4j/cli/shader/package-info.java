/**
 * {@code gpa shader}. A {@code ShaderFile} is completed into a {@code Listing} and compiled to a
 * {@code ShaderProgram}, which becomes a {@code Workload} once it has a size and its inputs.
 */
@NullMarked
package io.github.gpa4j.cli.shader;

import org.jspecify.annotations.NullMarked;
