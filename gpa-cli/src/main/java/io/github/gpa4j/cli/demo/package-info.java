/** {@code gpa demo}: one frame of a small scene, drawn by OpenGL or modelled on the mock. */
@NullMarked
package io.github.gpa4j.cli.demo;

import org.jspecify.annotations.NullMarked;
