package io.github.gpa4j.gl.internal.monitor.dialect;

import io.github.gpa4j.gl.internal.calls.Group;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A group whose name is a block's followed by up to two numbers, such as {@code TA}, {@code GL2C15} or {@code TA1_7}.
 *
 * @param group the group
 * @param first the first number, or {@link #NONE}
 * @param second the second number, or {@link #NONE}
 */
record NumberedGroup(Group group, int first, int second) {
    static final int NONE = -1;

    private static final Pattern NUMBERS = Pattern.compile("(?:(\\d{1,3})(?:_(\\d{1,3}))?)?");

    /**
     * Sorts all groups but GPIN into blocks, in the driver's order. Block names can end in a digit themselves, so only
     * known ones are split off; any other group is a block of its own.
     */
    static Map<String, List<NumberedGroup>> byBlock(List<Group> groups, Set<String> knownBlocks) {
        Map<String, List<NumberedGroup>> blocks = new LinkedHashMap<>();
        Set<String> seen = new HashSet<>(Set.of(Gpin.NAME));
        for (Group group : groups) {
            String name = group.name();
            if (!seen.add(name)) {
                continue;
            }
            int split = blockLength(name, knownBlocks);
            Matcher numbers = NUMBERS.matcher(name.substring(split));
            if (numbers.matches()) {
                blocks.computeIfAbsent(name.substring(0, split), block -> new ArrayList<>())
                        .add(new NumberedGroup(group, number(numbers.group(1)), number(numbers.group(2))));
            }
        }
        return blocks;
    }

    /** Returns how many events all of a block's groups have. */
    static int eventCount(List<NumberedGroup> groups) {
        return groups.stream().mapToInt(g -> g.group.counters().length).min().orElse(0);
    }

    /** Returns how many events all of a block's groups can count at once. */
    static int maxActive(List<NumberedGroup> groups) {
        return groups.stream().mapToInt(g -> g.group.maxActive()).min().orElse(0);
    }

    private static int blockLength(String name, Set<String> knownBlocks) {
        for (int length = name.length(); length > 0; length--) {
            String block = name.substring(0, length);
            if (knownBlocks.contains(block)
                    && NUMBERS.matcher(name.substring(length)).matches()) {
                return length;
            }
        }
        return name.length();
    }

    private static int number(@Nullable String digits) {
        return digits == null ? NONE : Integer.parseInt(digits);
    }
}
