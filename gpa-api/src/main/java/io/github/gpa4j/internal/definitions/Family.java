package io.github.gpa4j.internal.definitions;

import io.github.gpa4j.spi.Block;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The events and formulas that some chips share. */
public sealed interface Family permits ChipFamily {
    /** Returns the family's name. */
    String name();

    /** Returns which chips it covers, in one line for people, or an empty string. */
    String title();

    /** Returns where its facts come from, or an empty string. */
    String source();

    /** Returns what a block does, in a few words, or an empty string. */
    String role(String block);

    /** Returns the formula of a counter, or of a shipped term. */
    Optional<Formula> formula(String name);

    /** Returns an event's select. A name that no formula uses makes the long event list load. */
    OptionalInt select(String block, String event);

    /** Returns whether a name is one of the family's features: a constant that is 0 unless the chip gives it. */
    boolean isFeature(String name);

    /** Returns the most that one unit adds to an event in a cycle, which is 1 unless the definitions say more. */
    int perCycle(String block, int select);

    /** Returns the first rule that says how a value which the driver has derived combines across spans. */
    Optional<CombineRule> combineRule(Block.DriverEvent event);

    /** Returns an event's name, in its defined letter case, preferring the one that formulas use. */
    Optional<String> eventName(String block, int select);

    /** Returns the names of all of a block's events, for which the long event list loads. */
    List<String> eventNames(String block);
}
