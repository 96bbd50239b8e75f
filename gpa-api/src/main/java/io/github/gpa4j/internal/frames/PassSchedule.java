package io.github.gpa4j.internal.frames;

import java.util.List;
import java.util.SplittableRandom;

/** Says what each frame reads. The order of the passes changes every round, so no rhythm in a game lines up with it. */
final class PassSchedule {
    private final ScheduledPass plain;
    private final ScheduledPass[] hardware;
    private final int interval;
    private final SplittableRandom random = new SplittableRandom(0);
    private int framesSinceHardware;
    private int next;

    /** Takes the plain turn, and then those of the hardware passes. */
    PassSchedule(List<ScheduledPass> turns, int interval) {
        plain = turns.get(0);
        hardware = turns.subList(1, turns.size()).toArray(ScheduledPass[]::new);
        this.interval = interval;
    }

    /** Returns the turn of the next frame that is measured. */
    ScheduledPass advance() {
        if (hardware.length == 0 || ++framesSinceHardware < interval) {
            return plain;
        }
        framesSinceHardware = 0;
        // One step of a Fisher-Yates shuffle.
        int chosen = next + random.nextInt(hardware.length - next);
        ScheduledPass turn = hardware[chosen];
        hardware[chosen] = hardware[next];
        hardware[next] = turn;
        next = (next + 1) % hardware.length;
        return turn;
    }
}
