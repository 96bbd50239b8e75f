package io.github.gpa4j.fuzz;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import io.github.gpa4j.report.internal.shared.LiveReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;

/** Follows a recording as the live page does. Every answer must be JSON, and no fault may pass for a bad file. */
public final class LiveRecordingTarget {
    private static final JsonFactory JSON = new JsonFactory();

    /** The follower looks for more only every 50 ms, so few inputs can afford to come in two parts. */
    private static final int INPUTS_PER_GROWING_ONE = 8;

    private LiveRecordingTarget() {}

    /** Tries one input. */
    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        boolean grows = bytes.length % INPUTS_PER_GROWING_ONE == 0;
        int first = grows ? bytes.length / 2 : bytes.length;
        Path file = Checks.asFile(Arrays.copyOf(bytes, first));
        LiveReport opened;
        try {
            opened = LiveReport.of(file);
        } catch (IOException refusal) {
            Checks.requireNamesTheFile(refusal);
            return;
        }
        try (LiveReport report = opened) {
            if (first > 0 && showsAll(report, first) && grows) {
                Files.write(file, Arrays.copyOfRange(bytes, first, bytes.length), StandardOpenOption.APPEND);
                showsAll(report, bytes.length);
            }
        } catch (IOException refusal) {
            Checks.requireNamesTheFile(refusal);
        }
    }

    /** Waits until so many bytes have been read, and asks for their figures. Returns false if they are refused. */
    private static boolean showsAll(LiveReport report, int length) throws IOException {
        String version = "0-" + length;
        String state = report.state(version + "-whole");
        while (!state.contains("\"version\":\"" + version + "\"") && !state.contains(version + "-whole\"")) {
            if (state.startsWith("{\"state\":\"unreadable\"")) {
                if (state.contains("cannot be read: java.")) {
                    throw new AssertionError("The follower failed: " + state);
                }
                return false;
            }
            LockSupport.parkNanos(200_000);
            state = report.state(version + "-whole");
        }
        requireJson(report.update(""));
        requireJson(report.framesUntil(0, Long.MAX_VALUE));
        requireJson(report.framesUntil(0, 1));
        return true;
    }

    private static void requireJson(String answer) {
        try (JsonParser parser = JSON.createParser(answer)) {
            parser.nextToken();
            parser.skipChildren();
        } catch (IOException malformed) {
            throw new AssertionError("The page could not parse " + answer, malformed);
        }
    }
}
