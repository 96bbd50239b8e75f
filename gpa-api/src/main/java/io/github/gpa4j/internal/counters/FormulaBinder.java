package io.github.gpa4j.internal.counters;

import io.github.gpa4j.internal.definitions.Definitions;
import io.github.gpa4j.internal.definitions.Formula;
import io.github.gpa4j.internal.definitions.Symbol;
import io.github.gpa4j.internal.definitions.Symbols;
import io.github.gpa4j.internal.evaluation.Term;
import io.github.gpa4j.internal.evaluation.Unavailable;
import io.github.gpa4j.internal.formula.Expression;
import io.github.gpa4j.internal.shared.log.Log;
import io.github.gpa4j.spi.Driver;
import io.github.gpa4j.spi.Hardware;
import io.github.gpa4j.spi.Query;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Binds formulas to one device, remembering each name's outcome. The hardware is read when a formula needs it. */
final class FormulaBinder {
    private final Driver driver;
    private final Definitions definitions;
    private final Runnable beforeReading;
    private @Nullable Symbols symbols;
    private final Map<Symbol, Term> bound = new HashMap<>();
    private final Map<Symbol, Unavailable> failed = new HashMap<>();
    private final Set<Symbol> inProgress = new HashSet<>();
    private @Nullable DeviceEvents events;

    FormulaBinder(Driver driver, Definitions definitions, Runnable beforeReading) {
        this.driver = driver;
        this.definitions = definitions;
        this.beforeReading = beforeReading;
    }

    DeviceEvents events() {
        if (events == null) {
            beforeReading.run();
            events = new DeviceEvents(readHardware(), definitions);
        }
        return events;
    }

    Term query(Query query) throws Unavailable {
        String lacking = driver.whyLacking(query);
        if (lacking != null) {
            throw new Unavailable(lacking);
        }
        return Term.total(query);
    }

    Optional<Formula> formula(String counter) {
        return symbols().formula(symbols().counter(counter));
    }

    Term counter(String name) throws Unavailable {
        return name(name, symbols().counter(name));
    }

    private Symbols symbols() {
        if (symbols == null) {
            symbols = definitions.symbols(() -> events().family());
        }
        return symbols;
    }

    /** Binds a query, a counter, a family's term or a constant. */
    private Term name(String name, Symbol key) throws Unavailable {

        Term term = bound.get(key);
        Unavailable failure = failed.get(key);
        if (term != null) {
            return term;
        }
        if (failure != null) {
            throw failure;
        }
        // Files are checked for cycles, but one that escapes must not overflow the stack.
        if (!inProgress.add(key)) {
            throw new Unavailable("the formula of " + name + " depends on itself");
        }
        try {
            term = bindName(name, key);
            bound.put(key, term);
            return term;
        } catch (Unavailable unavailable) {
            failed.put(key, unavailable);
            throw unavailable;
        } finally {
            inProgress.remove(key);
        }
    }

    private Term bindName(String name, Symbol symbol) throws Unavailable {
        Query query = symbol.query();
        if (query != null) {
            return query(query);
        }
        Formula formula = symbols().formula(symbol).orElse(null);
        if (formula != null) {
            Term term = bind(formula.expression(), formula);
            return formula.doubt().isEmpty() ? term : term.doubted(formula.doubt());
        }
        boolean counter = symbols().isCounter(symbol);
        Hardware.Constant constant = counter ? null : events().constant(name);
        if (constant != null) {
            return Term.number(constant.value(), constant.guess());
        }

        if (counter && inProgress.size() == 1) {
            throw new Unavailable(events().whyNoFormula());
        }
        throw new Unavailable(
                counter
                        ? name + " is needed, and " + events().whyNoFormula()
                        : name + " is needed, which is not known for this GPU");
    }

    private Term bind(Expression expression, Formula in) throws Unavailable {
        if (expression instanceof Expression.Literal literal) {
            return Term.number(literal.value(), null);
        }
        if (expression instanceof Expression.Name name) {
            return name(name.name(), symbols().usedIn(in, name.name()));
        }
        if (expression instanceof Expression.Raw raw) {
            return Term.copies(events().find(raw.block(), raw.event()));
        }
        Expression.Call call = (Expression.Call) expression;
        List<Term> operands = new ArrayList<>();
        for (Expression operand : call.operands()) {
            operands.add(bind(operand, in));
        }
        return Term.call(call.operator(), operands);
    }

    private Hardware readHardware() {
        try {
            return driver.hardware(definitions);
        } catch (RuntimeException | LinkageError failure) {
            Log.warn("Could not read the driver's hardware counters; going on with the portable ones.", failure);
            return Hardware.none("reading the driver's hardware counters failed (" + failure + ")");
        }
    }
}
