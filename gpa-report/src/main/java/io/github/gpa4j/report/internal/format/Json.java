package io.github.gpa4j.report.internal.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.IOException;
import java.util.List;

/** The one way in which JSON is written here. */
public final class Json {
    /** Writes ASCII alone, which no editor's choice of encoding can spoil, and leaves its target open. */
    public static final JsonFactory FACTORY = new JsonFactoryBuilder()
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            // Double.toString gives different digits from one JDK to the next.
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
            .rootValueSeparator((String) null)
            .build();

    private static final double MAX_EXACT_WHOLE = 0x1p53;

    private Json() {}

    /** Writes a whole number without a fraction, and null for what JSON has no number for. */
    public static void number(JsonGenerator json, double number) throws IOException {
        if (!Double.isFinite(number)) {
            json.writeNull();
        } else if (number == Math.rint(number) && Math.abs(number) <= MAX_EXACT_WHOLE) {
            json.writeNumber((long) number);
        } else {
            json.writeNumber(number);
        }
    }

    /** Writes a field as {@link #number(JsonGenerator, double)} does. */
    public static void number(JsonGenerator json, String field, double number) throws IOException {
        json.writeFieldName(field);
        number(json, number);
    }

    /** Writes a field that holds a list of texts. */
    public static void texts(JsonGenerator json, String field, List<String> texts) throws IOException {
        json.writeArrayFieldStart(field);
        for (String text : texts) {
            json.writeString(text);
        }
        json.writeEndArray();
    }

    /** Writes a field that holds an object for each item. */
    public static <T> void objects(JsonGenerator json, String field, Iterable<T> items, Fields<T> fields)
            throws IOException {
        json.writeArrayFieldStart(field);
        for (T item : items) {
            json.writeStartObject();
            fields.write(item);
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    /**
     * Writes the fields of an object that has been begun.
     *
     * @param <T> what the object stands for
     */
    public interface Fields<T> {
        /** Writes them. */
        void write(T item) throws IOException;
    }
}
