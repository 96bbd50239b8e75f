package io.github.gpa4j.internal.frames;

import io.github.gpa4j.internal.sampling.PathNode;
import io.github.gpa4j.spi.Driver;

/** Mirrors the open samples as the driver's debug groups, and pops exactly those that it pushed. */
final class MirroredSamples {
    private final Driver driver;
    private final FaultReporter faults;
    private final boolean[] pushed;
    private int owed;

    MirroredSamples(Driver driver, FaultReporter faults, int deepest) {
        this.driver = driver;
        this.faults = faults;
        pushed = new boolean[deepest + 1];
    }

    void push(PathNode node) {
        try {
            pushed[node.depth()] = driver.pushDebugGroup(node.name());
        } catch (RuntimeException | LinkageError failure) {
            faults.report(FaultReporter.Kind.DRIVER, failure);
        }
    }

    /** Notes that a sample has ended. Its group stays open until {@link #settle}. */
    void ended(PathNode node) {
        owed += pushed[node.depth()] ? 1 : 0;
        pushed[node.depth()] = false;
    }

    /** Pops the groups of the samples that have ended. The native context is current. */
    void settle() {
        for (; owed > 0; owed--) {
            try {
                driver.popDebugGroup();
            } catch (RuntimeException | LinkageError failure) {
                faults.report(FaultReporter.Kind.DRIVER, failure);
            }
        }
    }
}
