package io.github.gpa4j.report.internal.format;

import com.fasterxml.jackson.core.JsonGenerator;
import io.github.gpa4j.report.internal.shared.calls.AgentStatus;
import java.io.IOException;

/** Writes and reads the agent's status. */
final class StatusLines {
    private StatusLines() {}

    static void write(JsonGenerator json, AgentStatus status) throws IOException {
        json.writeNumberField("process", status.process());
        json.writeNumberField("processStart", status.processStartMillis());
        json.writeBooleanField("watching", status.watching());
        Json.texts(json, "asked", status.counters());
        json.writeStringField("experiments", status.experiments());
    }

    static AgentStatus read(Node line) throws BadLine {
        return new AgentStatus(
                line.get("process").amount(),
                line.get("processStart").amountOr(0),
                line.get("watching").flag(),
                line.get("asked").list(Node::text),
                line.get("experiments").textOrEmpty());
    }
}
