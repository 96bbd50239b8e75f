package io.github.gpa4j.report.internal.shared.calls;

/**
 * The calls of one GL function.
 *
 * @param function its GL name
 * @param calls how many there were
 * @param nanos the time inside them; ignored unless the summary is timed
 * @param estimated whether some were not timed, and count with the time of others
 */
public record FunctionCalls(String function, long calls, long nanos, boolean estimated) {
    boolean isVulkan() {
        return function.startsWith("vk");
    }
}
