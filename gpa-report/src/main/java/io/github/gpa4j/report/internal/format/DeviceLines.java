package io.github.gpa4j.report.internal.format;

import com.fasterxml.jackson.core.JsonGenerator;
import io.github.gpa4j.Clocks;
import io.github.gpa4j.Counter;
import io.github.gpa4j.Device;
import io.github.gpa4j.Unit;
import io.github.gpa4j.internal.shared.capture.CapturedCounter;
import io.github.gpa4j.internal.shared.capture.Platform;
import io.github.gpa4j.internal.shared.capture.Values;
import io.github.gpa4j.spi.DeviceFacts;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Writes and reads the lines that describe the device and the counters. */
final class DeviceLines {
    private DeviceLines() {}

    static void write(JsonGenerator json, Platform platform) throws IOException {
        Device device = platform.device();
        json.writeStringField("vendor", device.vendor());
        json.writeStringField("name", device.name());
        json.writeStringField("driver", device.driver());
        if (device.pciId().isPresent()) {
            json.writeNumberField("pciId", device.pciId().getAsInt());
        }
        json.writeBooleanField("simulated", device.simulated());
        json.writeBooleanField("stableClocks", platform.clocks().stable());
        json.writeStringField("clocksReason", platform.clocks().reason());
    }

    static Platform readPlatform(Node line) throws BadLine {
        Node pciId = line.get("pciId");
        return new Platform(
                new DeviceFacts(
                        line.get("vendor").textOrEmpty(),
                        line.get("name").text(),
                        line.get("driver").textOrEmpty(),
                        pciId.absent() ? OptionalInt.empty() : OptionalInt.of((int) pciId.whole(0, Integer.MAX_VALUE)),
                        line.get("simulated").flag()),
                new Clocks(
                        line.get("stableClocks").flag(),
                        line.get("clocksReason").textOrEmpty()));
    }

    static void write(JsonGenerator json, List<Counter> counters) throws IOException {
        Json.objects(json, "counters", counters, counter -> {
            json.writeStringField("name", counter.name());
            json.writeStringField("unit", Values.word(counter.unit()));
            json.writeStringField("group", counter.group());
            json.writeStringField("summary", counter.summary());
            json.writeStringField("reading", counter.reading());
            json.writeStringField("caveat", counter.caveat());
            json.writeStringField("formula", counter.formula());
            Json.texts(json, "inputs", counter.inputs());
            json.writeBooleanField("intrusive", counter.intrusive());
            if (counter.busyUnit().isPresent()) {
                json.writeStringField("busyUnit", counter.busyUnit().orElseThrow());
            }
        });
    }

    static List<Counter> readCounters(Node line) throws BadLine {
        return line.get("counters")
                .list(counter -> new CapturedCounter(
                        counter.get("name").text().strip(),
                        counter.get("unit").constant(Unit.values()),
                        counter.get("group").textOrEmpty(),
                        counter.get("summary").textOrEmpty(),
                        counter.get("reading").textOrEmpty(),
                        counter.get("caveat").textOrEmpty(),
                        counter.get("formula").textOrEmpty(),
                        counter.get("inputs").list(Node::text),
                        counter.get("intrusive").flag(),
                        Optional.of(counter.get("busyUnit").textOrEmpty()).filter(unit -> !unit.isEmpty())));
    }
}
