package io.github.gpa4j.internal.definitions;

import io.github.gpa4j.internal.definitions.DefinitionFile.FormulaEntry;
import io.github.gpa4j.spi.Query;

/** What a name stands for, as {@link NameResolver} finds it. */
public sealed interface Referent {
    /** A portable query, which the driver reads. */
    record DriverQuery(Query query) implements Referent {}

    /** A counter or a term that has a formula here. */
    record Computed(FormulaEntry entry) implements Referent {
        /** Returns its name, as it was defined. */
        public String name() {
            return entry.name().text();
        }

        /** Returns the formula. */
        public Formula formula() {
            return entry.formula();
        }
    }

    /** A counter for which only other families have a formula. */
    record CounterWithoutFormula() implements Referent {}

    /** Any other name. It must be a constant of the chip, which only the family or the device can confirm. */
    record Constant() implements Referent {}
}
