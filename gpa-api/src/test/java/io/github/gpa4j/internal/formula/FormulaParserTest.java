package io.github.gpa4j.internal.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gpa4j.internal.formula.Expression.Call;
import io.github.gpa4j.internal.formula.Expression.Literal;
import io.github.gpa4j.internal.formula.Expression.Name;
import io.github.gpa4j.internal.formula.Expression.Operator;
import io.github.gpa4j.internal.formula.Expression.Raw;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormulaParserTest {
    /** Writes a tree with every bracket. */
    private static String written(Expression expression) {
        if (expression instanceof Literal literal) {
            return Double.toString(literal.value());
        }
        if (expression instanceof Name name) {
            return name.name();
        }
        if (expression instanceof Raw raw) {
            return "`" + raw.block() + "`.`" + raw.event() + "`";
        }
        Call call = (Call) expression;
        Stream<String> operands = call.operands().stream().map(FormulaParserTest::written);
        int arithmetic = List.of(Operator.ADD, Operator.SUBTRACT, Operator.MULTIPLY, Operator.DIVIDE)
                .indexOf(call.operator());
        return arithmetic >= 0
                ? operands.collect(Collectors.joining(" " + "+-*/".charAt(arithmetic) + " ", "(", ")"))
                : operands.collect(Collectors.joining(", ", call.operator() + "(", ")"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a - b - c                    | ((a - b) - c)
            a + b * c / d                | (a + ((b * c) / d))
            (a + b) * -c                 | ((a + b) * (0.0 - c))
            1e3+.5-2.5E-1                | ((1000.0 + 0.5) - 0.25)
            Max ( TA . TA_BUSY )         | MAX(`TA`.`TA_BUSY`)
            if(a,min(TA.15,b),TA.3D_OPS) | IF(a, MIN(`TA`.`15`, b), `TA`.`3D_OPS`)
            `MP counters`.`cycle-count`  | `MP counters`.`cycle-count`
            sum + mean                   | (sum + mean)
            """)
    void parsesAsOnAWhiteboard(String text, String tree) {
        assertThat(written(FormulaParser.parse(text).expression())).isEqualTo(tree);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ""         | 0 | expected a number, a name or '(' but found the end
            a b        | 2 | expected +, -, * or / but found 'b'
            a * 0,5    | 5 | found ','
            a ÷ b      | 2 | found '÷'
            (a + b     | 6 | expected an operator or ')'
            TA.        | 3 | an event's name or number
            1 + avg(a) | 4 | unknown function 'avg'
            if(a, b)   | 0 | if takes three operands
            sum(a, b)  | 0 | sum takes one operand
            TA.`x      | 3 | closing backtick
            1e999      | 0 | too large
            """)
    void aFaultHasItsPlace(String text, int offset, String message) {
        assertThatExceptionOfType(FormulaSyntaxException.class)
                .isThrownBy(() -> FormulaParser.parse(text))
                .withMessageContaining(message)
                .extracting(FormulaSyntaxException::offset)
                .isEqualTo(offset);
    }

    @ParameterizedTest
    @ValueSource(strings = {"(", "-", "max(", "1+"})
    void depthIsBoundedWhateverMakesIt(String unit) {
        assertThatThrownBy(() -> FormulaParser.parse(unit.repeat(2000) + "1"))
                .hasMessageContaining("limit of 100 levels");
        assertThatThrownBy(() -> FormulaParser.parse(unit.repeat(20_000)))
                .hasMessageContaining("limit of 10000 characters");
    }

    @Test
    void measuresTheTreeAndListsItsOperands() {
        ParsedFormula parsed = FormulaParser.parse("a + max(TA.`x`) * 2");

        assertThat(parsed.depth()).isEqualTo(4);
        assertThat(parsed.size()).isEqualTo(6);
        assertThat(parsed.operands())
                .containsExactly(
                        new ParsedFormula.Operand(new Name("a"), 0, false),
                        new ParsedFormula.Operand(new Raw("TA", "x"), 8, true));
    }

    @Property(seed = "1", tries = 300)
    void aWrittenTreeParsesBack(@ForAll("trees") Expression tree) {
        assertThat(FormulaParser.parse(written(tree)).expression()).isEqualTo(tree);
    }

    @Property(seed = "1", tries = 2000)
    void anyTextParsesOrHasAFaultWithinIt(@ForAll("scraps") String text) {
        try {
            assertThat(FormulaParser.parse(text).size()).isPositive();
        } catch (FormulaSyntaxException e) {
            assertThat(e.offset()).isBetween(0, text.length());
        }
    }

    @Provide
    Arbitrary<String> scraps() {
        return Arbitraries.strings().withChars("1e.+-(),`a \0").ofMaxLength(8);
    }

    @Provide
    Arbitrary<Expression> trees() {
        Arbitrary<Expression> leaves =
                Arbitraries.of(new Literal(0.5), new Literal(1e21), new Name("e1"), new Raw("A b", "7"));
        return Arbitraries.recursive(
                () -> leaves,
                below -> Arbitraries.of(Operator.class)
                        .flatMap(operator -> Arbitraries.oneOf(leaves, below)
                                .list()
                                .ofSize(
                                        switch (operator) {
                                            case SUM, MEAN -> 1;
                                            case IF -> 3;
                                            default -> 2;
                                        })
                                .map(operands -> new Call(operator, operands))),
                0,
                4);
    }
}
