package io.github.gpa4j.internal.frames;

import io.github.gpa4j.internal.planning.Route;

/**
 * One kind of frame: the plain one, or one that also reads a hardware pass.
 *
 * @param route what it reads and works out
 * @param intrusive whether it reads hardware counters
 * @param timeInput the input that holds its GPU time, or {@link Route#UNUSED}
 * @param disturbed the inputs that are times taken beside hardware counters
 * @param gives the inputs that it keeps for other frames
 * @param takes the inputs that other frames kept for it
 */
record ScheduledPass(
        Route route, boolean intrusive, int timeInput, int[] disturbed, Transfer[] gives, Transfer[] takes) {
    /**
     * Ties an input of the pass to one that is kept between frames.
     *
     * @param input its number in the pass's evaluation
     * @param kept its number among the kept inputs
     */
    record Transfer(int input, int kept) {}
}
