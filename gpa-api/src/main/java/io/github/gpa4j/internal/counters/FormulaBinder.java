package io.github.gpa4j.internal.counters;

import io.github.gpa4j.internal.definitions.Definitions;
import io.github.gpa4j.internal.definitions.Formula;
import io.github.gpa4j.internal.definitions.NameResolver;
import io.github.gpa4j.internal.definitions.Referent;
import io.github.gpa4j.internal.evaluation.Term;
import io.github.gpa4j.internal.evaluation.Unavailable;
import io.github.gpa4j.internal.formula.Expression;
import io.github.gpa4j.internal.shared.log.Log;
import io.github.gpa4j.spi.Driver;
import io.github.gpa4j.spi.Hardware;
import io.github.gpa4j.spi.Query;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Binds formulas to one device, remembering each one's outcome. The hardware is read when a formula needs it. */
final class FormulaBinder {
    private final Driver driver;
    private final Definitions definitions;
    private final Runnable beforeReading;
    private final NameResolver names;
    private final IdentityHashMap<Formula, Term> bound = new IdentityHashMap<>();
    private final IdentityHashMap<Formula, Unavailable> failed = new IdentityHashMap<>();
    private final Set<Formula> inProgress = Collections.newSetFromMap(new IdentityHashMap<>());
    private @Nullable DeviceEvents events;

    FormulaBinder(Driver driver, Definitions definitions, Runnable beforeReading) {
        this.driver = driver;
        this.definitions = definitions;
        this.beforeReading = beforeReading;
        names = definitions.resolver(() -> events().family());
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

    /** Returns a counter's formula on this device. */
    Optional<Formula> formula(String counter) {
        return names.counter(counter) instanceof Referent.Computed computed
                ? Optional.of(computed.formula())
                : Optional.empty();
    }

    Term counter(String name) throws Unavailable {
        Referent referent = names.counter(name);
        if (referent instanceof Referent.CounterWithoutFormula) {
            throw new Unavailable(events().whyNoFormula());
        }
        return bindName(name, referent);
    }

    private Term bindName(String name, Referent referent) throws Unavailable {
        if (referent instanceof Referent.DriverQuery read) {
            return query(read.query());
        }
        if (referent instanceof Referent.Computed computed) {
            return bindOnce(name, computed.formula());
        }
        if (referent instanceof Referent.CounterWithoutFormula) {
            throw new Unavailable(name + " is needed, and " + events().whyNoFormula());
        }
        Hardware.Constant constant = events().constant(name);
        if (constant == null) {
            throw new Unavailable(name + " is needed, which is not known for this GPU");
        }
        return Term.number(constant.value(), constant.guess());
    }

    private Term bindOnce(String name, Formula formula) throws Unavailable {
        Term term = bound.get(formula);
        Unavailable failure = failed.get(formula);
        if (term != null) {
            return term;
        }
        if (failure != null) {
            throw failure;
        }
        // Files are checked for cycles, but one that escapes must not overflow the stack.
        if (!inProgress.add(formula)) {
            throw new Unavailable("the formula of " + name + " depends on itself");
        }
        try {
            term = bind(formula.expression(), formula);
            term = formula.doubt().isEmpty() ? term : term.doubted(formula.doubt());
            bound.put(formula, term);
            return term;
        } catch (Unavailable unavailable) {
            failed.put(formula, unavailable);
            throw unavailable;
        } finally {
            inProgress.remove(formula);
        }
    }

    private Term bind(Expression expression, Formula in) throws Unavailable {
        if (expression instanceof Expression.Literal literal) {
            return Term.number(literal.value(), null);
        }
        if (expression instanceof Expression.Name name) {
            return bindName(name.name(), names.usedIn(in, name.name()));
        }
        if (expression instanceof Expression.Raw raw) {
            return Term.copies(events().find(raw.block(), raw.event()));
        }
        Expression.Call call = (Expression.Call) expression;
        Hardware.Constant feature = featureTestedBy(call, in);
        if (feature != null) {
            // A chip without the feature has no such events, so only the branch that applies is read.
            Term branch = feature.value() != 0
                    ? bindWithFeature(call, in)
                    : bind(call.operands().get(2), in);
            return feature.guess() == null ? branch : branch.doubted(feature.guess());
        }
        List<Term> operands = new ArrayList<>();
        for (Expression operand : call.operands()) {
            operands.add(bind(operand, in));
        }
        return Term.call(call.operator(), operands);
    }

    /** Where the driver cannot read a feature's events, the counter stays on offer as an estimate without them. */
    private Term bindWithFeature(Expression.Call call, Formula in) throws Unavailable {
        try {
            return bind(call.operands().get(1), in);
        } catch (Unavailable unreadable) {
            return bind(call.operands().get(2), in)
                    .doubted("it leaves out a part of this chip, since " + unreadable.getMessage());
        }
    }

    /** Returns the feature's value if the call is {@code if(FEATURE, a, b)}, and otherwise null. */
    private Hardware.@Nullable Constant featureTestedBy(Expression.Call call, Formula in) {
        return call.operator() == Expression.Operator.IF
                        && call.operands().get(0) instanceof Expression.Name test
                        && names.usedIn(in, test.name()) instanceof Referent.Constant
                        && events().isFeature(test.name())
                ? events().constant(test.name())
                : null;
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
