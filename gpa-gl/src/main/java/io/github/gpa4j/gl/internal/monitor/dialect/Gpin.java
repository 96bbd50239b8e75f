package io.github.gpa4j.gl.internal.monitor.dialect;

/**
 * The device facts in the group that AMD's drivers and Mesa's call GPIN. Each driver has its own order.
 *
 * @param figures the values by counter; none if the driver lacks the group or did not answer
 */
public record Gpin(double[] figures) {
    /** The group's name. */
    public static final String NAME = "GPIN";

    /** No chip has more of anything, and a PCI id fits. */
    private static final int MAX_FIGURE = 0xFFFF;

    /** Returns a figure, or 0 if it is unknown. */
    int figure(int counter) {
        return counter < figures.length && figures[counter] <= MAX_FIGURE ? (int) figures[counter] : 0;
    }
}
