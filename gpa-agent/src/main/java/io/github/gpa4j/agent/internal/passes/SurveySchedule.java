package io.github.gpa4j.agent.internal.passes;

/**
 * Decides which calls have their stacks walked. A survey walks each call of a frame once, spread over as many frames as
 * keeps each of them short. Surveys come ever more rarely while they find nothing new, and no other frame walks a stack
 * except for a kind of call that has not been seen before.
 */
final class SurveySchedule {
    /** The first frame, which also loads the game, is no guide to the rest. */
    private static final int FIRST_SURVEYS = 2;

    private static final int MIN_WALKS = 8;
    private static final int MIN_EAGER_WALKS = 64;
    private static final int MAX_WALKS = 256;
    private static final int MAX_FIRST_WALKS = 1024;
    private static final int MAX_NEW_CALLS = 128;

    /** What a survey may add to a frame: while it expects news, and while it only checks. */
    private static final long EAGER_NANOS = 3_000_000;

    private static final long CHECKING_NANOS = 250_000;

    /** The frames between two surveys, for each frame that the first of them took. */
    private static final int MIN_REST = 8;

    private static final int MAX_REST_FRAMES = 240;
    /** A survey that found nothing new is followed by a rest of so many times its own cost, however fast frames are. */
    private static final int REST_PER_COST = 200;

    private static final double NOTABLE_GROWTH = 1.25;

    private int surveys;
    private boolean surveying = true;
    private boolean eager = true;
    private boolean surprised;
    private long surveyed;
    private long surveyFrames;
    private long mostCallsSurveyed;
    private long rest;
    private long rested;
    private long surveyNanos;
    private long restNanosLeft;

    // In this frame.
    private long calls;
    private int walks;
    private int newCalls;
    private long walkNanos;

    /** Moves on to a call, and returns whether it is the survey's turn to walk it. */
    boolean next() {
        boolean due = surveying && calls == surveyed && hasTime();
        calls++;
        surveyed += due ? 1 : 0;
        walks += due ? 1 : 0;
        return due;
    }

    private boolean hasTime() {
        if (surveys == 0) {
            // The first frame is slow anyway, and the passes that it finds are those that the names tell apart.
            return walks < MAX_FIRST_WALKS;
        }
        return eager
                ? walks < MIN_EAGER_WALKS || (walks < MAX_WALKS && walkNanos < EAGER_NANOS)
                : walks < MIN_WALKS || (walks < MAX_WALKS && walkNanos < CHECKING_NANOS);
    }

    /** Returns whether this frame can afford to walk one more call that has not been seen before. */
    boolean mayWalkNewCall() {
        return newCalls++ < MAX_NEW_CALLS;
    }

    void walked(long nanos) {
        walkNanos += nanos;
    }

    /** Returns whether a wrong prediction would by now be a fault, and not just part of learning. */
    boolean isChecking() {
        return !eager;
    }

    boolean isFirstFrameOfSurvey() {
        return surveying && surveyFrames == 0;
    }

    void mispredicted() {
        surprised = true;
    }

    /** Ends a frame that took so long, and returns whether a survey begins with the next. */
    boolean endFrame(long frameNanos) {
        boolean begins = surveying ? endSurveyFrame() : endRestFrame(frameNanos);
        if (begins) {
            surveying = true;
            surprised = false;
            surveyed = 0;
            surveyFrames = 0;
            surveyNanos = 0;
        }
        calls = 0;
        walks = 0;
        newCalls = 0;
        walkNanos = 0;
        return begins;
    }

    private boolean endSurveyFrame() {
        surveyFrames++;
        surveyNanos += walkNanos;
        if (surveyed < calls && surveys > 0) {
            return false;
        }
        surveying = false;
        mostCallsSurveyed = Math.max(mostCallsSurveyed, surveyed);
        long least = MIN_REST * surveyFrames;
        rest = surprised ? least : Math.max(least, Math.min(2 * rest, MAX_REST_FRAMES));
        rested = 0;
        restNanosLeft = surprised || eager ? 0 : REST_PER_COST * surveyNanos;
        surveys = Math.min(surveys + 1, FIRST_SURVEYS);
        return surveys < FIRST_SURVEYS;
    }

    private boolean endRestFrame(long frameNanos) {
        restNanosLeft -= frameNanos;
        // More calls than ever are likely to come from code that has not drawn before.
        eager = (double) calls > NOTABLE_GROWTH * (double) mostCallsSurveyed;
        mostCallsSurveyed = eager ? calls : mostCallsSurveyed;
        return eager || (++rested >= rest && restNanosLeft <= 0);
    }
}
