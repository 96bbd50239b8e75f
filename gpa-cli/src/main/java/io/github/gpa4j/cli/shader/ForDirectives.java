package io.github.gpa4j.cli.shader;

import io.github.gpa4j.Unit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Unrolls jMonkeyEngine's {@code #for i=0..4 ( before $0 after )} ... {@code #endfor}. The body takes the place of
 * {@code $0}, and {@code $i} counts from 0 to 3. Nearly all of that engine's shaders import a file that has one.
 */
final class ForDirectives {
    private static final int MAX_SIZE = 4 << 20;
    private static final Pattern START = Pattern.compile("\\s*+#for\\s++(?<name>\\w++)\\s*+=\\s*+(?<from>\\d{1,4})\\s*+"
            + "\\.\\.\\s*+(?<to>\\d{1,4})\\s*+\\((?<before>.*?)\\$0(?<after>.*)\\)\\s*+");

    private long size;

    private ForDirectives() {}

    /** Returns a file's lines with each loop unrolled. A malformed loop is left for the driver to refuse. */
    static List<SourceLine> unroll(List<SourceLine> file) {
        ForDirectives loops = new ForDirectives();
        List<SourceLine> lines = new ArrayList<>();
        Deque<Integer> starts = new ArrayDeque<>();
        for (SourceLine line : file) {
            if (line.code().strip().equals("#endfor") && !starts.isEmpty()) {
                List<SourceLine> loop = lines.subList(starts.pop(), lines.size());
                List<SourceLine> unrolled = loops.repeat(loop.get(0), loop.subList(1, loop.size()));
                loop.clear();
                lines.addAll(unrolled);
            } else {
                if (START.matcher(line.code()).matches()) {
                    starts.push(lines.size());
                }
                lines.add(line);
            }
        }
        return lines;
    }

    private List<SourceLine> repeat(SourceLine start, List<SourceLine> body) {
        Matcher loop = START.matcher(start.code());
        if (!loop.matches()) {
            throw new IllegalStateException("Not the start of a loop: " + start.code());
        }
        List<SourceLine> round = new ArrayList<>(body);
        round.add(0, start.withCode(loop.group("before")));
        round.add(start.withCode(loop.group("after")));
        List<SourceLine> lines = new ArrayList<>();
        for (int i = Integer.parseInt(loop.group("from")); i < Integer.parseInt(loop.group("to")); i++) {
            for (SourceLine line : round) {
                lines.add(line.withCode(line.code().replace("$" + loop.group("name"), Integer.toString(i))));
                size += line.code().length() + 1;
            }
            if (size > MAX_SIZE) {
                throw new IllegalArgumentException(start.place() + ": error: this file's loops unroll to more than"
                        + " the limit of " + Unit.BYTES.format(MAX_SIZE) + ".");
            }
        }
        return lines;
    }
}
