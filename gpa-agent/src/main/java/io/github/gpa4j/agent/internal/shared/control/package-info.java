/** How {@code gpa control} reaches a game: a Unix-domain socket in a folder that only its user can enter. */
@NullMarked
package io.github.gpa4j.agent.internal.shared.control;

import org.jspecify.annotations.NullMarked;
