/** The log of a command buffer: its samples and queries, from recording to results. */
@NullMarked
package io.github.gpa4j.vk.internal.log;

import org.jspecify.annotations.NullMarked;
