/** The server of the live page. */
@NullMarked
package io.github.gpa4j.cli.view;

import org.jspecify.annotations.NullMarked;
