package io.github.gpa4j.report.internal.format;

import com.fasterxml.jackson.core.JsonGenerator;
import io.github.gpa4j.report.internal.shared.places.JavaFrame;
import io.github.gpa4j.report.internal.shared.places.Place;
import java.io.IOException;
import java.util.List;

/** Writes and reads the Java frames within a line. */
final class PlaceLines {
    private PlaceLines() {}

    static void write(JsonGenerator json, String field, Place place) throws IOException {
        write(json, field, place.frames());
    }

    static void write(JsonGenerator json, String field, List<JavaFrame> frames) throws IOException {
        json.writeArrayFieldStart(field);
        for (JavaFrame frame : frames) {
            json.writeStartArray();
            json.writeString(frame.className());
            json.writeString(frame.method());
            json.writeString(frame.file());
            json.writeNumber(frame.line());
            json.writeEndArray();
        }
        json.writeEndArray();
    }

    static Place read(Node frames) throws BadLine {
        return new Place(readFrames(frames));
    }

    static List<JavaFrame> readFrames(Node frames) throws BadLine {
        return frames.list(frame -> new JavaFrame(
                frame.at(0).text(), frame.at(1).text(), frame.at(2).text(), (int)
                        frame.at(3).whole(0, Integer.MAX_VALUE)));
    }
}
