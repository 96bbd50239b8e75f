package io.github.gpa4j.report.internal.html;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import io.github.gpa4j.report.internal.format.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A page with its styles and scripts, split where its JSON goes. Users' text appears only inside the JSON, where
 * nothing can close the element, and the scripts show it only as text.
 *
 * @param head what comes before the JSON
 * @param tail what comes after it
 */
public record PageTemplate(String head, String tail) {
    private static final String DATA_MARK = "{{data}}";
    private static final Pattern INCLUDE = Pattern.compile("\\{\\{([\\w/.]+)}}");

    /** Returns the page of a stored report. */
    public static PageTemplate report() throws IOException {
        return of("{{stored.js}}", "'none'");
    }

    static PageTemplate comparison() throws IOException {
        return of("{{comparison.js}}", "'none'");
    }

    /** Returns the page that fetches its figures from the server that it came from. */
    public static PageTemplate live() throws IOException {
        return of("{{choices.js}}{{controls.js}}{{live.js}}", "'self'");
    }

    private static PageTemplate of(String ownScripts, String mayConnectTo) throws IOException {
        String template =
                resource("page.html").replace("{{scripts}}", ownScripts).replace("{{connect}}", mayConnectTo);
        int mark = template.indexOf(DATA_MARK);
        return new PageTemplate(
                withIncludes(template.substring(0, mark)), withIncludes(template.substring(mark + DATA_MARK.length())));
    }

    /** Returns a generator whose JSON is safe inside a page. */
    static JsonGenerator dataGenerator(Writer out) throws IOException {
        return Json.FACTORY.createGenerator(out).setCharacterEscapes(new MarkupEscapes());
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
        try (InputStream in = PageTemplate.class.getResourceAsStream(name)) {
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
