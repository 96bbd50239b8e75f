package io.github.gpa4j.report.internal.html;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.report.internal.format.Json;
import io.github.gpa4j.report.internal.model.EntrySink;
import io.github.gpa4j.report.internal.summary.Summary;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Writes the page: a template, the summary, and the samples of the kept frames as the source is played again. Users'
 * text appears only inside the JSON, where nothing can close the element, and the script shows it only as text.
 */
public final class HtmlExport implements EntrySink {
    private static final String DATA_MARK = "{{data}}";
    private static final Pattern INCLUDE = Pattern.compile("\\{\\{([\\w/.]+)}}");

    private final Writer out;
    private final JsonGenerator json;
    private final PageData data;
    private final Map<Long, Long> kept;
    private final String tail;
    private long captures;

    /** Writes all but the kept frames and the page's end, which {@link #end} writes. */
    public HtmlExport(String name, Summary summary, Writer out) throws IOException {
        this.out = out;
        String template = resource("page.html");
        int mark = template.indexOf(DATA_MARK);
        out.write(withIncludes(template.substring(0, mark)));
        tail = withIncludes(template.substring(mark + DATA_MARK.length()));
        json = Json.FACTORY.createGenerator(out).setCharacterEscapes(new MarkupEscapes());
        data = new PageData(json, summary);
        kept = KeptFrames.among(summary.frames());
        json.writeStartObject();
        data.writeSummary(name);
        json.writeObjectFieldStart("frames");
    }

    @Override
    public void capture(Capture capture) throws IOException {
        if (capture.isFrame()) {
            Long ordinal = kept.get(captures++);
            if (ordinal != null) {
                json.writeObjectFieldStart(Long.toString(ordinal));
                data.writeCapture(capture);
                json.writeEndObject();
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

    private static String withIncludes(String template) throws IOException {
        StringBuilder page = new StringBuilder();
        Matcher include = INCLUDE.matcher(template);
        while (include.find()) {
            include.appendReplacement(page, Matcher.quoteReplacement(resource(include.group(1))));
        }
        return include.appendTail(page).toString();
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = HtmlExport.class.getResourceAsStream(name)) {
            if (in == null) {
                throw new IOException("The page's " + name + " is missing from gpa-report's jar. "
                        + "If the jar was shaded or minimised, keep its resources.");
            }
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private static final class MarkupEscapes extends CharacterEscapes {
        private static final long serialVersionUID = 1;

        private final int[] escapes = standardAsciiEscapesForJSON();

        MarkupEscapes() {
            "<>&".chars().forEach(c -> escapes[c] = ESCAPE_STANDARD);
        }

        @Override
        public int[] getEscapeCodesForAscii() {
            return escapes;
        }

        @Override
        public @Nullable SerializableString getEscapeSequence(int c) {
            return null;
        }
    }
}
