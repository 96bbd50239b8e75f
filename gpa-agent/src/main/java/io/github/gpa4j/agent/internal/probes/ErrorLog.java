package io.github.gpa4j.agent.internal.probes;

import io.github.gpa4j.agent.internal.game.CallSites;
import io.github.gpa4j.agent.internal.game.GlApi;
import io.github.gpa4j.agent.internal.link.Call;
import io.github.gpa4j.agent.internal.link.Probe;
import io.github.gpa4j.agent.internal.link.Site;
import io.github.gpa4j.agent.internal.state.ContextState;
import io.github.gpa4j.report.internal.shared.calls.CallErrors;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BooleanSupplier;

/**
 * Asks GL for its error after every call. Asking clears the error, so it is held for the game's own {@code glGetError};
 * like GL, the agent keeps the first until that is read. Thread-safe.
 */
public final class ErrorLog {
    private static final int FRAMES_OF_SITE = 3;
    private static final int FIRST_ERROR = 0x500;
    private static final List<String> NAMES = List.of(
            "GL_INVALID_ENUM",
            "GL_INVALID_VALUE",
            "GL_INVALID_OPERATION",
            "GL_STACK_OVERFLOW",
            "GL_STACK_UNDERFLOW",
            "GL_OUT_OF_MEMORY",
            "GL_INVALID_FRAMEBUFFER_OPERATION",
            "GL_CONTEXT_LOST");

    private final Map<Kind, Long> counts = new LinkedHashMap<>();
    private final Map<Kind, String> firstSites = new HashMap<>();

    /** One error of one function. */
    public record Kind(String function, int error) {}

    ErrorLog() {}

    /** Checks a site. Even one that is not listed must be checked, or its errors would be blamed on the next. */
    void attach(Site site, Probe probe, BooleanSupplier listed) {
        giveBackAt(site, probe);
        if (isGetError(site)) {
            return;
        }
        GlApi gl = GlApi.of(site.owner());
        probe.after(call -> {
            ContextState context = call.caller().context();
            // Between glBegin and glEnd the question is itself an error.
            int error = context.insideBegin ? 0 : gl.takeError();
            context.lastCallFailed = error != 0;
            if (context.heldError == 0) {
                context.heldError = error;
            }
            if (error != 0 && listed.getAsBoolean()) {
                add(new Kind(site.function(), error));
            }
        });
    }

    /** Makes a site return the held error, if it is {@code glGetError}. */
    public static void giveBackAt(Site site, Probe probe) {
        if (isGetError(site)) {
            probe.after(ErrorLog::giveBack);
            probe.keepAfterFault();
        }
    }

    private static boolean isGetError(Site site) {
        return site.function().equals("glGetError");
    }

    private static void giveBack(Call call) {
        ContextState context = call.caller().context();
        if (context.heldError != 0 && !context.insideBegin) {
            call.result(context.heldError);
            context.heldError = 0;
        }
    }

    private synchronized void add(Kind kind) {
        counts.merge(kind, 1L, Long::sum);
        if (!firstSites.containsKey(kind)) {
            firstSites.put(kind, CallSites.ofGame(FRAMES_OF_SITE));
        }
    }

    public synchronized Map<Kind, Long> counts() {
        return new LinkedHashMap<>(counts);
    }

    public synchronized List<CallErrors> rows(Map<Kind, Long> raised) {
        List<CallErrors> rows = new ArrayList<>();
        raised.forEach((kind, count) ->
                rows.add(new CallErrors(kind.function, name(kind.error), count, firstSites.getOrDefault(kind, ""))));
        return rows;
    }

    private static String name(int error) {
        int index = error - FIRST_ERROR;
        return index >= 0 && index < NAMES.size() ? NAMES.get(index) : String.format(Locale.ROOT, "0x%X", error);
    }
}
