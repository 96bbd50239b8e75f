package io.github.gpa4j.report.internal.format;

import io.github.gpa4j.Counter;
import io.github.gpa4j.internal.shared.capture.Values;
import io.github.gpa4j.report.internal.model.EntrySink;
import io.github.gpa4j.report.internal.model.Header;
import io.github.gpa4j.report.internal.model.Loss;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Plays the lines of a recording into a sink, one at a time. A bad line costs only itself, and is reported. */
public final class RecordingReader {
    /** Either half marks a list of counters, so one survives damage. Neither can occur inside a JSON string. */
    private static final Pattern COUNTERS_LINE = Pattern.compile("\"type\"\\s*:\\s*\"counters\"|\"counters\"\\s*:");

    private final String file;
    private final Lines lines;
    private final EntrySink sink;
    /** Null after a damaged list of counters, so that no value goes to the wrong counter. */
    private @Nullable List<Counter> counters = List.of();

    private boolean ended;
    private long firstLostCounters;
    private long badLines;
    private long lastBadLine;
    private String firstFault = "";

    private RecordingReader(String file, Lines lines, EntrySink sink) {
        this.file = file;
        this.lines = lines;
        this.sink = sink;
    }

    /** Starts on the bytes of a file. */
    public static RecordingReader of(Path file, InputStream bytes, EntrySink sink) throws IOException {
        return new RecordingReader(file.toString(), new Lines(bytes), sink);
    }

    /** Returns whether the line that ends a recording has been read. */
    public boolean ended() {
        return ended;
    }

    /** Returns the warnings about the lines so far, for a recording that still grows. */
    public List<String> damageSoFar() {
        return damage(badLines, lines.number());
    }

    /** Reads to the end of the stream, and returns the warnings. */
    public List<String> read() throws IOException {
        sink.header(readHeader());
        long lastLine = lines.number();
        for (String text = lines.next(Format.MAX_LINE_LENGTH);
                text != null;
                text = lines.next(Format.MAX_LINE_LENGTH)) {
            lastLine = lines.number();
            if (text.length() > Format.MAX_LINE_LENGTH) {
                throw new IOException(file + ":" + lastLine + ": the line is longer than the limit of "
                        + (Format.MAX_LINE_LENGTH >> 20) + " MiB. Remove it to read the rest.");
            }
            try {
                play(Node.parse(text));
            } catch (BadLine bad) {
                skip(text, bad);
            }
        }
        return warnings(lastLine);
    }

    Header readHeader() throws IOException {
        String text = lines.next(Format.MAX_HEADER_LENGTH);
        if (text == null) {
            throw new IOException(file + " is empty, so it is not a gpa4j recording. Record it again.");
        }
        try {
            Node line = Node.parse(text);
            if (!line.get("format").text().equals(Format.NAME)) {
                throw foreign(text);
            }
            long version = line.get("version").whole(1, Integer.MAX_VALUE);
            if (version > Format.VERSION) {
                throw new IOException(file + " is a recording of version " + version + ", and this gpa4j reads version "
                        + Format.VERSION + ". Open it with a newer gpa4j.");
            }
            return new Header(
                    line.get("started").textOrEmpty(),
                    line.get("spikeThreshold").amountOr(0));
        } catch (BadLine bad) {
            throw foreign(text);
        }
    }

    private IOException foreign(String start) {
        String advice = "Name a .gpa file, as made by 'gpa run --out' or Recorder.";
        if (start.startsWith("\037") || start.startsWith("PK\003\004")) {
            advice = "It is compressed; unpack it first.";
        } else if (start.contains(Format.NAME) || start.strip().equals("{")) {
            advice = "If it was one, it has been cut or reformatted: each line must be one whole JSON object.";
        }
        return new IOException(
                file + " is not a gpa4j recording: its first line is not a " + Format.NAME + " header. " + advice);
    }

    private void play(Node line) throws IOException, BadLine {
        if (!line.get("format").absent()) {
            throw new IOException(file + ":" + lines.number() + ": a second recording starts here, on another clock. "
                    + "Split the file at this line.");
        }
        switch (line.get("type").text()) {
            case "device" -> sink.platform(DeviceLines.readPlatform(line));
            case "counters" -> counters = DeviceLines.readCounters(line);
            case "rules" -> sink.rules(RuleLines.read(line));
            case "frame" -> sink.capture(CaptureLines.readFrame(line, counters));
            case "results" -> sink.capture(CaptureLines.readResults(line, counters));
            case "swap" -> sink.swap(AgentLines.readSwap(line));
            case "activity" -> sink.activity(ActivityLines.read(line));
            case "interval" -> sink.interval(AgentLines.readCalls(line));
            case "total" -> sink.total(AgentLines.readCalls(line));
            case "status" -> sink.status(StatusLines.read(line));
            case "traced" -> sink.traced(AgentLines.readTraced(line));
            case "objects" -> sink.objects(AgentLines.readObjects(line));
            case "passes" -> sink.passes(PassLines.readPasses(line));
            case "experiments" -> sink.experiments(ExperimentLines.read(line));
            case "program" -> sink.program(PassLines.readProgram(line));
            case "captured" -> sink.captured(PassLines.readCaptured(line));
            case "dropped" -> {
                for (Loss kind : Loss.values()) {
                    sink.dropped(kind, line.get(Values.word(kind)).amountOr(0));
                }
            }
            case "end" -> ended = true;
            default -> throw new BadLine("its 'type' is unknown; it is misspelt, or needs a newer gpa4j");
        }
    }

    private void skip(String text, BadLine bad) {
        if (badLines++ == 0) {
            firstFault = "line " + lines.number() + ", where " + bad.getMessage();
        }
        lastBadLine = lines.number();
        if (COUNTERS_LINE.matcher(text).find()) {
            counters = null;
            firstLostCounters = firstLostCounters == 0 ? lines.number() : firstLostCounters;
        }
    }

    private List<String> warnings(long lastLine) {
        boolean cutInLine = !ended && lastBadLine == lastLine;
        List<String> warnings = damage(cutInLine ? badLines - 1 : badLines, lastLine);
        if (!ended) {
            warnings.add("The recording is truncated " + (cutInLine ? "in" : "after") + " line " + lastLine
                    + ": the program was killed or still runs, or the disk was full. It is read up to there.");
        }
        return warnings;
    }

    private List<String> damage(long damaged, long lastLine) {
        List<String> warnings = new ArrayList<>();
        if (damaged > 0) {
            warnings.add((damaged == 1 ? "A line was skipped: " : damaged + " lines were skipped, from ") + firstFault
                    + ".");
        }
        if (firstLostCounters > 0 && firstLostCounters < lastLine) {
            warnings.add("Line " + firstLostCounters + " named the counters. Until they are named again, frames and "
                    + "results keep only their frame times and CPU times.");
        }
        return warnings;
    }
}
