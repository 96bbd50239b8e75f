/** What a device has, and the calls that we make on it. */
@NullMarked
package io.github.gpa4j.vk.internal.calls;

import org.jspecify.annotations.NullMarked;
