/** The commands that run a game under the agent and steer it. */
@NullMarked
package io.github.gpa4j.cli.agent;

import org.jspecify.annotations.NullMarked;
