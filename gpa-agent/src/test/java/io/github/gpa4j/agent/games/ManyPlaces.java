package io.github.gpa4j.agent.games;

import java.util.stream.IntStream;

/** Runs work under any of 360 stacks, each with four of six methods in an order of its own. */
final class ManyPlaces {
    static final int COUNT = 6 * 5 * 4 * 3;

    private static final int METHODS = 6;
    private static final int DEPTH = 4;

    private final boolean[] entered = new boolean[METHODS];
    private final Runnable work;
    private int choices;
    private int depth;

    private ManyPlaces(int place, Runnable work) {
        this.choices = place % COUNT;
        this.work = work;
    }

    static void run(int place, Runnable work) {
        new ManyPlaces(place, work).descend();
    }

    private void descend() {
        if (depth == DEPTH) {
            work.run();
            return;
        }
        int free = METHODS - depth++;
        int method = IntStream.range(0, METHODS).filter(i -> !entered[i]).toArray()[choices % free];
        choices /= free;
        entered[method] = true;
        switch (method) {
            case 0 -> first();
            case 1 -> second();
            case 2 -> third();
            case 3 -> fourth();
            case 4 -> fifth();
            default -> sixth();
        }
    }

    private void first() {
        descend();
    }

    private void second() {
        descend();
    }

    private void third() {
        descend();
    }

    private void fourth() {
        descend();
    }

    private void fifth() {
        descend();
    }

    private void sixth() {
        descend();
    }
}
