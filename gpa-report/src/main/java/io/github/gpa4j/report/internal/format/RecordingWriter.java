package io.github.gpa4j.report.internal.format;

import com.fasterxml.jackson.core.JsonGenerator;
import io.github.gpa4j.Counter;
import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.internal.shared.capture.Platform;
import io.github.gpa4j.internal.shared.capture.Values;
import io.github.gpa4j.internal.shared.rules.CounterRule;
import io.github.gpa4j.internal.shared.rules.RuleSource;
import io.github.gpa4j.report.internal.model.EntrySink;
import io.github.gpa4j.report.internal.model.Header;
import io.github.gpa4j.report.internal.model.Loss;
import io.github.gpa4j.report.internal.model.Swap;
import io.github.gpa4j.report.internal.shared.activity.FrameActivity;
import io.github.gpa4j.report.internal.shared.calls.AgentStatus;
import io.github.gpa4j.report.internal.shared.calls.CallSummary;
import io.github.gpa4j.report.internal.shared.calls.ObjectMemory;
import io.github.gpa4j.report.internal.shared.calls.TracedCall;
import io.github.gpa4j.report.internal.shared.experiments.PassExperiments;
import io.github.gpa4j.report.internal.shared.passes.CapturedCalls;
import io.github.gpa4j.report.internal.shared.passes.PassList;
import io.github.gpa4j.report.internal.shared.passes.ProgramSource;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes a recording in batches of whole lines. A batch that the disk refuses is taken back, so that the file stays
 * whole, and its entries are counted as dropped; writing goes on when there is room again.
 */
public final class RecordingWriter implements EntrySink {
    private static final int BATCH_BYTES = 256 << 10;

    private final String file;
    private final SeekableByteChannel channel;
    private final Losses losses;
    private final ByteArrayOutputStream batch = new ByteArrayOutputStream();
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private final Map<Loss, Long> inBatch = new EnumMap<>(Loss.class);
    private final Map<Loss, Long> dropped = new EnumMap<>(Loss.class);

    /** The header and the device stay due until a batch has taken them to the disk. */
    private @Nullable Header dueHeader;

    private @Nullable Platform duePlatform;
    private boolean droppedDue;
    private @Nullable List<Counter> namedCounters;
    private long length;
    /** Part of a line is in the file and could not be taken back. */
    private boolean torn;

    private volatile boolean waitingForDisk;

    /** Takes over an empty channel, which {@link #end} closes. */
    public RecordingWriter(String file, SeekableByteChannel channel, Losses losses) {
        this.file = file;
        this.channel = channel;
        this.losses = losses;
    }

    @Override
    public void header(Header header) {
        dueHeader = header;
    }

    @Override
    public void platform(Platform platform) {
        duePlatform = platform;
    }

    @Override
    public void dropped(Loss kind, long count) {
        dropped.put(kind, count);
        droppedDue = true;
    }

    @Override
    public void capture(Capture capture) throws IOException {
        if (!capture.counters().equals(namedCounters)) {
            encode("counters", json -> DeviceLines.write(json, capture.counters()))
                    .writeTo(batch);
            List<CounterRule> rules = RuleSource.among(capture.counters());
            if (!rules.isEmpty()) {
                encode("rules", json -> RuleLines.write(json, rules)).writeTo(batch);
            }
            namedCounters = capture.counters();
        }
        add(
                capture.isFrame() ? "frame" : "results",
                capture.isFrame() ? Loss.FRAMES : Loss.RESULTS,
                1,
                json -> CaptureLines.write(json, capture));
    }

    @Override
    public void swap(Swap swap) throws IOException {
        add("swap", Loss.SWAPS, 1, json -> AgentLines.write(json, swap));
    }

    @Override
    public void activity(List<FrameActivity> frames) throws IOException {
        add("activity", Loss.ACTIVITIES, FrameActivity.weight(frames), json -> ActivityLines.write(json, frames));
    }

    @Override
    public void interval(CallSummary calls) throws IOException {
        add("interval", Loss.RESULTS, 1, json -> AgentLines.write(json, calls));
    }

    @Override
    public void total(CallSummary calls) throws IOException {
        add("total", Loss.RESULTS, 1, json -> AgentLines.write(json, calls));
    }

    @Override
    public void status(AgentStatus status) throws IOException {
        add("status", Loss.RESULTS, 1, json -> StatusLines.write(json, status));
    }

    @Override
    public void traced(List<TracedCall> calls) throws IOException {
        add("traced", Loss.CALLS, calls.size(), json -> AgentLines.write(json, calls));
    }

    @Override
    public void objects(ObjectMemory objects) throws IOException {
        add("objects", Loss.RESULTS, 1, json -> AgentLines.write(json, objects));
    }

    @Override
    public void passes(PassList passes) throws IOException {
        add("passes", Loss.RESULTS, 1, json -> PassLines.write(json, passes));
    }

    @Override
    public void experiments(PassExperiments experiments) throws IOException {
        add("experiments", Loss.RESULTS, 1, json -> ExperimentLines.write(json, experiments));
    }

    @Override
    public void program(ProgramSource program) throws IOException {
        add("program", Loss.RESULTS, 1, json -> PassLines.write(json, program));
    }

    @Override
    public void captured(CapturedCalls calls) throws IOException {
        add("captured", Loss.RESULTS, 1, json -> PassLines.write(json, calls));
    }

    @Override
    public void flush() throws IOException {
        ByteArrayOutputStream bytes = dueLines();
        batch.writeTo(bytes);
        batch.reset();
        if (write(ByteBuffer.wrap(bytes.toByteArray()))) {
            dueHeader = null;
            duePlatform = null;
            droppedDue = false;
        } else {
            inBatch.forEach(losses::add);
            namedCounters = null;
        }
        inBatch.clear();
    }

    @Override
    public boolean waitingForDisk() {
        return waitingForDisk;
    }

    @Override
    public void end() throws IOException {
        try (channel) {
            encode("end", json -> {}).writeTo(batch);
            flush();
            // Closing can block too, as on a network drive.
            waitingForDisk = true;
        }
    }

    private void add(String type, Loss kind, long entries, Json.Fields<JsonGenerator> fields) throws IOException {
        if (encode(type, fields).size() > Format.MAX_LINE_LENGTH) {
            losses.add(Loss.OVERSIZED, 1);
            losses.fail("An entry of " + file + " was dropped, since it passes the limit of "
                    + (Format.MAX_LINE_LENGTH >> 20) + " MiB a line. Use fewer samples or counters.");
            return;
        }
        line.writeTo(batch);
        inBatch.merge(kind, entries, Long::sum);
        if (batch.size() >= BATCH_BYTES) {
            flush();
        }
    }

    private ByteArrayOutputStream dueLines() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        if (torn) {
            bytes.write('\n');
        }
        Header header = dueHeader;
        if (header != null) {
            encode(json -> writeHeader(json, header)).writeTo(bytes);
        }
        Platform platform = duePlatform;
        if (platform != null) {
            encode("device", json -> DeviceLines.write(json, platform)).writeTo(bytes);
        }
        if (droppedDue) {
            encode("dropped", this::writeDropped).writeTo(bytes);
        }
        return bytes;
    }

    private static void writeHeader(JsonGenerator json, Header header) throws IOException {
        json.writeStringField("format", Format.NAME);
        json.writeNumberField("version", Format.VERSION);
        json.writeStringField("started", header.started());
        if (header.spikeNanos() > 0) {
            json.writeNumberField("spikeThreshold", header.spikeNanos());
        }
    }

    private void writeDropped(JsonGenerator json) throws IOException {
        for (Map.Entry<Loss, Long> count : dropped.entrySet()) {
            json.writeNumberField(Values.word(count.getKey()), count.getValue());
        }
    }

    private ByteArrayOutputStream encode(String type, Json.Fields<JsonGenerator> fields) throws IOException {
        return encode(json -> {
            json.writeStringField("type", type);
            fields.write(json);
        });
    }

    /** A line is made apart from the batch, so that a failure half way through leaves nothing behind. */
    private ByteArrayOutputStream encode(Json.Fields<JsonGenerator> fields) throws IOException {
        line.reset();
        try (JsonGenerator json = Json.FACTORY.createGenerator(line)) {
            json.writeStartObject();
            fields.write(json);
            json.writeEndObject();
            json.writeRaw('\n');
        }
        return line;
    }

    private boolean write(ByteBuffer bytes) {
        waitingForDisk = true;
        try {
            while (bytes.hasRemaining()) {
                channel.write(bytes);
            }
            length += bytes.limit();
            torn = false;
            return true;
        } catch (IOException refused) {
            losses.fail("Cannot write " + file + ": " + refused.getMessage()
                    + ". Frames are dropped and counted until it can be written again.");
            if (bytes.position() > 0) {
                takeBack(bytes.position());
            }
            return false;
        } finally {
            waitingForDisk = false;
        }
    }

    private void takeBack(int written) {
        try {
            channel.truncate(length);
        } catch (IOException cannot) {
            length += written;
            torn = true;
        }
    }
}
