/** The little of Vulkan that the commands draw with. Each object is destroyed with its device. */
@NullMarked
package io.github.gpa4j.cli.vk;

import org.jspecify.annotations.NullMarked;
