package io.github.gpa4j.internal.definitions;

import io.github.gpa4j.internal.definitions.DefinitionFile.Use;
import io.github.gpa4j.internal.formula.Expression;
import io.github.gpa4j.internal.shared.yaml.FileErrors;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The names that a formula may use, given where it stands. */
interface Scope {
    /** Returns why an operand does not resolve, or null if it does. */
    default @Nullable Miss find(Formula user, Use use) {
        if (use.operand() instanceof Expression.Raw raw) {
            // Backticks mark a driver's own names, which only the device can confirm.
            return use.quoted() ? null : findRaw(raw.block(), raw.event());
        }
        return findName(user, ((Expression.Name) use.operand()).name());
    }

    @Nullable
    Miss findName(Formula user, String name);

    @Nullable
    Miss findRaw(String block, String event);

    static List<String> counterNames(Definitions definitions) {
        return definitions.meanings().stream().map(Meaning::name).collect(Collectors.toCollection(ArrayList::new));
    }

    /**
     * An operand that does not resolve.
     *
     * @param what the start of the message
     * @param note an addition to it, or empty
     * @param name the part that is unknown
     * @param known what could have been meant
     */
    record Miss(String what, String note, String name, Supplier<Collection<String>> known) {
        private static final String BACKTICKS = " (a name that only the driver knows goes in backticks)";

        static Miss ofName(String name, Supplier<Collection<String>> known) {
            return new Miss("unknown name " + FileErrors.quote(name), "", name, known);
        }

        static Miss ofBlock(String block, Supplier<Collection<String>> known) {
            return new Miss("unknown block " + FileErrors.quote(block), BACKTICKS, block, known);
        }

        static Miss ofEvent(String block, String event, Supplier<Collection<String>> known) {
            return new Miss("unknown event " + FileErrors.quote(block + "." + event), "", event, known);
        }
    }
}
