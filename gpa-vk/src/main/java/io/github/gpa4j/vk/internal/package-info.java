/** The driver behind {@code VkBackend}, which joins submitted logs to frames and passes and reads them. */
@NullMarked
package io.github.gpa4j.vk.internal;

import org.jspecify.annotations.NullMarked;
