package io.github.gpa4j.report.internal.html;

import com.fasterxml.jackson.core.JsonGenerator;
import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.report.internal.model.EntrySink;
import io.github.gpa4j.report.internal.summary.RecentFrames;
import io.github.gpa4j.report.internal.summary.Summary;
import java.io.IOException;
import java.io.Writer;
import java.util.Map;

/** Writes the JSON that page.js shows: the summary, and then the kept frames as the source is played again. */
public final class ReportData implements EntrySink {
    private final Writer out;
    private final JsonGenerator json;
    private final PageData data;
    private final Map<Long, Long> kept;
    private final String tail;
    private long captures;

    /** Writes all but the kept frames and the end, which {@link #end} writes and follows with {@code tail}. */
    public ReportData(String name, Summary summary, Writer out, String tail) throws IOException {
        this.out = out;
        this.tail = tail;
        json = PageTemplate.dataGenerator(out);
        data = new PageData(json, summary);
        kept = KeptFrames.among(summary.frames());
        json.writeStartObject();
        data.writeSummary(name, true);
        data.writeWholeRun();
        json.writeObjectFieldStart("frames");
    }

    /** Likewise, inside the page that needs no other file. */
    public static ReportData inPage(String name, Summary summary, Writer out) throws IOException {
        PageTemplate page = PageTemplate.report();
        out.write(page.head());
        return new ReportData(name, summary, out, page.tail());
    }

    /**
     * Writes the run so far, with its latest frames in place of all of them.
     *
     * @param withDetails whether to add each of those frames' samples, and the shaders' source
     */
    public static void writeRecent(
            String name, Summary summary, RecentFrames.Window window, boolean withDetails, Writer out)
            throws IOException {
        try (JsonGenerator json = PageTemplate.dataGenerator(out)) {
            PageData data = new PageData(json, summary);
            json.writeStartObject();
            data.writeSummary(name, withDetails);
            data.writeRecent(window);
            json.writeObjectFieldStart("frames");
            if (withDetails) {
                for (Map.Entry<Long, Capture> frame : window.captures().entrySet()) {
                    data.writeFrame(frame.getKey(), frame.getValue());
                }
            }
            json.writeEndObject();
            data.finish();
            json.writeEndObject();
        }
    }

    @Override
    public void capture(Capture capture) throws IOException {
        if (capture.isFrame()) {
            Long ordinal = kept.get(captures++);
            if (ordinal != null) {
                data.writeFrame(ordinal, capture);
            }
        }
    }

    @Override
    public void end() throws IOException {
        json.writeEndObject();
        data.finish();
        json.writeEndObject();
        json.close();
        out.write(tail);
    }
}
