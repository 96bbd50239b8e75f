/** Definition files, shipped and users': reading, checking and looking up. */
@NullMarked
package io.github.gpa4j.internal.definitions;

import org.jspecify.annotations.NullMarked;
