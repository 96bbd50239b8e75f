/** The Vulkan back end. Start at {@link io.github.gpa4j.vk.VkBackend}. */
@NullMarked
package io.github.gpa4j.vk;

import org.jspecify.annotations.NullMarked;
