/** Hardware counters through {@code VK_KHR_performance_query}. */
@NullMarked
package io.github.gpa4j.vk.internal.counters;

import org.jspecify.annotations.NullMarked;
