package io.github.gpa4j.report.internal.format;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.jr.ob.JSON;
import io.github.gpa4j.internal.shared.capture.Values;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One value of a line as Jackson parsed it. Its accessors check it against the format, and say what is wrong.
 *
 * @param field the field it was found in, for messages
 * @param content a map, a list, a string, a number, a boolean, or null where the value is null or absent
 */
record Node(String field, @Nullable Object content) {
    /** Sums and differences of times this large cannot overflow. */
    private static final long MAX_WHOLE = 1L << 60;

    private static final JSON TREES = JSON.std.without(JSON.Feature.FAIL_ON_DUPLICATE_MAP_KEYS);

    static Node parse(String line) throws BadLine {
        try (JsonParser parser = Json.FACTORY.createParser(line)) {
            if (parser.nextToken() == JsonToken.START_OBJECT) {
                Object content = TREES.anyFrom(parser);
                if (parser.nextToken() == null) {
                    return new Node("line", content);
                }
            }
            throw new BadLine("it is not one JSON object");
        } catch (IOException malformed) {
            throw new BadLine("it is not complete JSON");
        }
    }

    boolean absent() {
        return content == null;
    }

    boolean isList() {
        return content instanceof List;
    }

    Node get(String name) throws BadLine {
        if (content instanceof Map<?, ?> fields) {
            return new Node(name, fields.get(name));
        }
        throw not("an object");
    }

    Node at(int index) throws BadLine {
        if (content instanceof List<?> items && index < items.size()) {
            return new Node(field, items.get(index));
        }
        throw not("a list of at least " + (index + 1));
    }

    /** An absent list is an empty one. */
    <T> List<T> list(Reading<T> reading) throws BadLine {
        if (absent()) {
            return List.of();
        }
        if (!(content instanceof List<?> items)) {
            throw not("a list");
        }
        List<T> read = new ArrayList<>(items.size());
        for (Object item : items) {
            read.add(reading.read(new Node(field, item)));
        }
        return read;
    }

    String text() throws BadLine {
        if (content instanceof String text) {
            return text;
        }
        throw not("text");
    }

    String textOrEmpty() throws BadLine {
        return absent() ? "" : text();
    }

    /** An absent flag is false. */
    boolean flag() throws BadLine {
        if (content instanceof Boolean flag) {
            return flag;
        }
        if (absent()) {
            return false;
        }
        throw not("true or false");
    }

    /** An absent number is NaN. */
    double number() throws BadLine {
        if (absent()) {
            return Double.NaN;
        }
        if (content instanceof Number number && Double.isFinite(number.doubleValue())) {
            return number.doubleValue();
        }
        throw not("a finite number");
    }

    long whole(long min, long max) throws BadLine {
        if (content instanceof Number number
                && number.doubleValue() == (double) number.longValue()
                && number.longValue() >= min
                && number.longValue() <= max) {
            return number.longValue();
        }
        throw not("a whole number from " + min + " to " + max);
    }

    /** A count, a size or a length of time. */
    long amount() throws BadLine {
        return whole(0, MAX_WHOLE);
    }

    long amountOr(long fallback) throws BadLine {
        return absent() ? fallback : amount();
    }

    /** A point in time, or a difference. */
    long signed() throws BadLine {
        return whole(-MAX_WHOLE, MAX_WHOLE);
    }

    /** A difference in time that a faulty timer may have made absurd, which must not cost the rest of its line. */
    long clamped() throws BadLine {
        return Math.abs(number()) > (double) MAX_WHOLE ? MAX_WHOLE : signed();
    }

    <E extends Enum<E>> E constant(E[] constants) throws BadLine {
        String word = text();
        for (E constant : constants) {
            if (constant.name().equalsIgnoreCase(word)) {
                return constant;
            }
        }
        throw not("one of " + Arrays.stream(constants).map(Values::word).collect(Collectors.joining(", ")));
    }

    BadLine not(String expected) {
        return new BadLine("'" + field + "' is " + (absent() ? "missing; it should be " : "not ") + expected);
    }

    interface Reading<T> {
        T read(Node node) throws BadLine;
    }
}
