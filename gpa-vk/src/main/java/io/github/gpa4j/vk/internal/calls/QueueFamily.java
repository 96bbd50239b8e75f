package io.github.gpa4j.vk.internal.calls;

/**
 * What the queues of one family can do.
 *
 * @param index its number
 * @param graphics whether they draw
 * @param compute whether they dispatch
 * @param timestampBits how many low bits of a timestamp are valid, or 0 if they take none
 */
public record QueueFamily(int index, boolean graphics, boolean compute, int timestampBits) {
    /** Returns whether they take our queries and events, which transfer and video queues do not. */
    public boolean measurable() {
        return graphics || compute;
    }

    /** Returns the ticks from one timestamp to another, going the shorter way round a clock that wraps. */
    public long ticksBetween(long from, long to) {
        int spare = Long.SIZE - timestampBits;
        return (to - from) << spare >> spare;
    }
}
