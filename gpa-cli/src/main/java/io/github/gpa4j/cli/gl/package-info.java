/** The little OpenGL that the commands which draw have in common. It keeps to the 3.3 core profile. */
@NullMarked
package io.github.gpa4j.cli.gl;

import org.jspecify.annotations.NullMarked;
