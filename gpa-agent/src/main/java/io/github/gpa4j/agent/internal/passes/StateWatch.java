package io.github.gpa4j.agent.internal.passes;

import io.github.gpa4j.agent.internal.game.CallSites;
import io.github.gpa4j.agent.internal.programs.TrackedProgram;
import io.github.gpa4j.report.internal.shared.passes.StateKind;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Watches the calls that set a context's state, to learn which of them change nothing and what differs from one draw to
 * the next. It remembers only so much, and a value that it has forgotten counts as neither.
 */
public final class StateWatch {
    static final StateKind[] KINDS = StateKind.values();

    private static final int SIZE = 2048;

    /** A call that took longer was interrupted, or waited for other work. */
    private static final long MAX_REDUNDANT_NANOS = 20_000;

    private static final int TEXTURE_UNITS = 32;

    /** Fewer redundant calls in a frame cost nothing to speak of. */
    private static final int FIRST_LOCATED = 32;

    // What the probes have seen bound.
    public TrackedProgram program = TrackedProgram.NONE;
    public int textureUnit;
    public int vertexArray;
    public int arrayBuffer;
    public int framebuffer;

    /** The size of the viewport; negative while only GL knows it. */
    public int width = -1;

    public int height;

    private final long[] textures = new long[TEXTURE_UNITS];
    private final long[] keys = new long[SIZE];
    private final long[] values = new long[SIZE];

    /** Part of every key, so that raising one forgets all values of a family, or all values, at once. */
    private final long[] familyAge = new long[StateFunction.ALL.length];

    private long age;

    /** For each kind, a hash of all its values, now and at the last draw. A change that is undone leaves no trace. */
    private final long[] now = new long[KINDS.length];

    private final long[] atLastDraw = new long[KINDS.length];

    // Since the last draw. The masks have a bit for each family.
    private final int[] redundant = new int[StateFunction.ALL.length];
    private int redundantMask;
    private int calledMask;
    private long nanos;
    private long redundantNanos;
    private final PlaceVote redundantPlace = new PlaceVote();

    private long redundantInFrame;

    /** The next redundant call of this frame whose stack is walked, or 0. */
    private long nextLocated;

    private boolean following = true;
    private boolean comparing = true;

    /**
     * Begins a frame.
     *
     * @param follow whether to follow values in it, which costs about as much as the cheapest calls do
     * @param locate whether to locate a few redundant calls, ever further apart
     */
    void beginFrame(boolean follow, boolean locate) {
        comparing = follow && following;
        age += follow && !following ? 1 : 0;
        following = follow;
        redundantInFrame = 0;
        nextLocated = comparing && locate ? FIRST_LOCATED : 0;
    }

    /** Returns whether {@link #set} looks at its value in this frame. */
    public boolean follows() {
        return following;
    }

    /** Returns whether this frame began with the values known, so that its changes and redundant calls are all seen. */
    boolean compares() {
        return comparing;
    }

    /** Notes a call that took so long to set one of its family's slots, such as a texture unit, to a value. */
    public void set(StateFunction function, long slot, long value, long callNanos) {
        called(function, callNanos);
        if (following) {
            follow(function, slot, value, callNanos);
        }
    }

    private void follow(StateFunction function, long slot, long value, long callNanos) {
        long key = key(function, slot);
        int index = (int) key & (SIZE - 1);
        if (keys[index] == key && values[index] == value) {
            redundant[function.ordinal()]++;
            redundantMask |= 1 << function.ordinal();
            redundantNanos += Math.min(callNanos, MAX_REDUNDANT_NANOS);
            if (++redundantInFrame == nextLocated) {
                redundantPlace.add(CallSites.place(), nextLocated);
                // An even step could meet the same call of a loop every time.
                nextLocated += 1 + Math.floorMod(Hashes.mix(nanos, nextLocated), 2 * nextLocated);
            }
        } else if (keys[index] == key && function.kind != null) {
            now[function.kind.ordinal()] ^= Hashes.mix(key, values[index]) ^ Hashes.mix(key, value);
        }
        keys[index] = key;
        values[index] = value;
    }

    /** Notes a call that may have set any of its family's slots, to values that are not followed. */
    public void change(StateFunction function, long callNanos) {
        called(function, callNanos);
        familyAge[function.ordinal()]++;
        if (function.kind != null) {
            now[function.kind.ordinal()]++;
        }
    }

    /** Notes that one slot was set as a side effect of another call. */
    public void forget(StateFunction function, long slot) {
        keys[(int) key(function, slot) & (SIZE - 1)] = 0;
    }

    /** Notes that any state may have changed unseen. */
    public void forgetAll() {
        age++;
        Arrays.fill(textures, 0);
    }

    /** Notes the texture that was bound last on a unit. */
    public void textureBound(int unit, int target, int name) {
        if (unit >= 0 && unit < TEXTURE_UNITS) {
            textures[unit] = (long) target << Integer.SIZE | Integer.toUnsignedLong(name);
        }
    }

    /** Returns the texture on a target of the active unit, or 0 if there is none or it is not known. */
    public int textureOn(int target) {
        long bound = textureUnit >= 0 && textureUnit < TEXTURE_UNITS ? textures[textureUnit] : 0;
        return bound >>> Integer.SIZE == target ? (int) bound : 0;
    }

    /** Returns a bit for each family that was called since the last draw. */
    int calledMask() {
        return calledMask;
    }

    /** Returns a hash of the objects that the next draw uses. */
    long objects() {
        return Hashes.mix(Hashes.mix(Hashes.mix(textures[0], vertexArray), arrayBuffer), framebuffer);
    }

    /** Hands what happened since the last draw to the pass of the next one, if any, and starts afresh. */
    void passOn(@Nullable TrackedPass pass) {
        if (calledMask == 0) {
            return;
        }
        if (pass != null) {
            pass.frame.glNanos += nanos;
        }
        if (following) {
            passOnValues(comparing ? pass : null);
        }
        calledMask = 0;
        nanos = 0;
    }

    private void passOnValues(@Nullable TrackedPass pass) {
        PassCounts counts = pass == null ? null : pass.frame;
        redundantPlace.moveTo(pass == null ? null : pass.redundantPlace);
        for (int kind = 0; kind < now.length; kind++) {
            if (counts != null && now[kind] != atLastDraw[kind]) {
                counts.changes[kind]++;
            }
            atLastDraw[kind] = now[kind];
        }
        for (; redundantMask != 0; redundantMask &= redundantMask - 1) {
            int function = Integer.numberOfTrailingZeros(redundantMask);
            if (counts != null) {
                counts.redundant[function] += redundant[function];
            }
            redundant[function] = 0;
        }
        if (counts != null) {
            counts.redundantNanos += redundantNanos;
        }
        redundantNanos = 0;
    }

    private void called(StateFunction function, long callNanos) {
        calledMask |= 1 << function.ordinal();
        nanos += callNanos;
    }

    private long key(StateFunction function, long slot) {
        long family = (age + familyAge[function.ordinal()]) * StateFunction.ALL.length + function.ordinal();
        return Hashes.mix(family, slot);
    }
}
