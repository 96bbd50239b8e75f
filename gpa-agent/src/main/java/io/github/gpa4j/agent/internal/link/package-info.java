/** Fills each call site with a wrapper that does just what its function needs, and counts for the calling thread. */
@NullMarked
package io.github.gpa4j.agent.internal.link;

import org.jspecify.annotations.NullMarked;
