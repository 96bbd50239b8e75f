package io.github.gpa4j.agent.internal.passes;

import org.jspecify.annotations.Nullable;

/**
 * Tells which pass a call belongs to without its stack, from the passes that calls like it were found in. It works as a
 * branch predictor does: a call has several keys, and the most telling one that has an answer wins.
 */
final class PassPredictor {
    private static final int SIZE = 4096;
    private static final int MAX_CONTEXTS = SIZE * 3 / 4;

    /** Never loses an entry, since a context that is missing costs a walk of the stack. */
    private final Entries contexts = new Entries();

    /** A new entry takes the place of an old one. */
    private final Entries details = new Entries();

    /** For each of the details, the last survey in which its key led to several passes. */
    private final int[] ambiguousIn = new int[SIZE];

    /** For each of the contexts, whether it has led to several passes. If not, no detail can say otherwise. */
    private final boolean[] mixed = new boolean[SIZE];

    private int contextCount;

    /** Starts so high that the 0 of an unused entry is no recent survey. */
    private int survey = 2;

    private @Nullable TrackedPass previous;
    private int runs;
    private int runLength;

    // The keys of the current call, from the least telling to the most.
    private long workKey;
    private long contextKey;
    private long positionKey;
    private long objectsKey;

    private static final class Entries {
        final long[] keys = new long[SIZE];
        final @Nullable TrackedPass[] passes = new TrackedPass[SIZE];

        /** The survey in which each entry was last written. */
        final int[] surveys = new int[SIZE];
    }

    void beginFrame() {
        previous = null;
        runs = 0;
        runLength = 0;
    }

    /** From now on what is learnt replaces what was known, so that the answers follow the game as it changes. */
    void beginSurvey() {
        survey++;
    }

    /**
     * Moves on to a call, and returns its pass if all calls like it were found in one. Otherwise, {@link #describe} it.
     *
     * @param work a hash of its function and its program
     * @param setUp which functions were called since the call before it
     */
    @Nullable
    TrackedPass next(long work, int setUp) {
        workKey = work;
        contextKey = Hashes.mix(work, (long) setUp << Integer.SIZE | (previous == null ? 0 : previous.number));
        int slot = contextSlot(contextKey);
        return mixed[slot] ? null : contexts.passes[slot];
    }

    /** Takes a hash of the objects that the call uses, and of its arguments. Predicting and learning need it. */
    void describe(long objects) {
        objectsKey = Hashes.mix(contextKey, objects);
        positionKey = Hashes.mix(Hashes.mix(~contextKey, runs), runLength);
    }

    /** Returns whether no such call has followed the previous pass before, and there is room to learn about it. */
    boolean isNew() {
        return contextCount < MAX_CONTEXTS && contexts.passes[contextSlot(contextKey)] == null;
    }

    /** Returns the likeliest pass, or null if its function has never been called with its program. */
    @Nullable
    TrackedPass predict() {
        TrackedPass pass = isRecent(ambiguousIn[slot(objectsKey)]) ? null : detail(objectsKey);
        pass = pass == null ? detail(positionKey) : pass;
        pass = pass == null ? contexts.passes[contextSlot(contextKey)] : pass;
        return pass == null ? contexts.passes[contextSlot(workKey)] : pass;
    }

    /** Takes the pass that the current call's stack has shown. */
    void learn(TrackedPass pass) {
        boolean stays = pass.equals(previous);
        learnContext(workKey, pass, false);
        // A pass goes on far more often than it ends, so that is the answer where the context allows both.
        learnContext(contextKey, pass, stays);
        learnObjects(pass);
        if (!stays || !pass.equals(predict())) {
            write(details, slot(positionKey), positionKey, pass);
        }
    }

    /** Ends the current call, which was counted for this pass. */
    void took(TrackedPass pass) {
        if (!pass.equals(previous)) {
            previous = pass;
            runs++;
            runLength = 0;
        }
        runLength++;
    }

    private void learnContext(long key, TrackedPass pass, boolean overrules) {
        int slot = contextSlot(key);
        boolean absent = contexts.passes[slot] == null;
        mixed[slot] |= !absent && !pass.equals(contexts.passes[slot]);
        boolean stayed = previous != null && previous.equals(contexts.passes[slot]);
        boolean current = stayed ? isRecent(contexts.surveys[slot]) : contexts.surveys[slot] == survey;
        if (absent ? contextCount < MAX_CONTEXTS : overrules || !current) {
            contextCount += absent ? 1 : 0;
            write(contexts, slot, key, pass);
        }
    }

    private void learnObjects(TrackedPass pass) {
        int slot = slot(objectsKey);
        if (details.keys[slot] != objectsKey) {
            ambiguousIn[slot] = 0;
        } else if (details.surveys[slot] == survey && !pass.equals(details.passes[slot])) {
            ambiguousIn[slot] = survey;
        }
        write(details, slot, objectsKey, pass);
    }

    /** The survey in progress may not yet have reached the call that would confirm what the last one found. */
    private boolean isRecent(int when) {
        return when >= survey - 1;
    }

    private void write(Entries entries, int slot, long key, TrackedPass pass) {
        entries.keys[slot] = key;
        entries.passes[slot] = pass;
        entries.surveys[slot] = survey;
    }

    private @Nullable TrackedPass detail(long key) {
        return details.keys[slot(key)] == key ? details.passes[slot(key)] : null;
    }

    /** Returns the slot that has a key, or the free one where it would go. */
    private int contextSlot(long key) {
        int slot = slot(key);
        while (contexts.passes[slot] != null && contexts.keys[slot] != key) {
            slot = (slot + 1) & (SIZE - 1);
        }
        return slot;
    }

    private static int slot(long key) {
        return (int) key & (SIZE - 1);
    }
}
