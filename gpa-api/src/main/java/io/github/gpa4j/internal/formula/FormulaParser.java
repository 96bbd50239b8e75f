package io.github.gpa4j.internal.formula;

import io.github.gpa4j.internal.formula.Expression.Operator;
import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.internal.shared.yaml.FileErrors;
import java.util.ArrayList;
import java.util.List;

/**
 * Parses formulas by recursive descent.
 *
 * <pre>
 * sum     = product { ("+" | "-") product }
 * product = factor { ("*" | "/") factor }
 * factor  = "-" factor | "(" sum ")" | number | name "(" sum { "," sum } ")" | name [ "." name ]
 * name    = letters, digits and "_", or any text between backticks
 * </pre>
 */
public final class FormulaParser {
    /** The length of the longest formula, in characters. */
    public static final int MAX_CHARACTERS = 10_000;

    /** How deep brackets may nest, and how many operations may stand one upon another. */
    public static final int MAX_LEVELS = 100;

    private static final char END = 0;

    private final String text;
    private final List<ParsedFormula.Operand> operands = new ArrayList<>();
    private int at;
    private int nesting;
    private int size;

    private FormulaParser(String text) {
        this.text = text;
    }

    /**
     * Parses a formula.
     *
     * @throws FormulaSyntaxException at its first fault
     */
    public static ParsedFormula parse(String text) {
        if (text.length() > MAX_CHARACTERS) {
            throw new FormulaSyntaxException(0, "it is longer than the limit of " + MAX_CHARACTERS + " characters");
        }
        FormulaParser parser = new FormulaParser(text);
        Tree tree = parser.sum();
        parser.peek();
        if (parser.at < text.length()) {
            throw parser.expected("+, -, * or /");
        }
        return new ParsedFormula(tree.root(), List.copyOf(parser.operands), tree.depth(), parser.size);
    }

    /** Returns whether a formula can hold this name without backticks. */
    public static boolean isPlainName(String name) {
        for (int i = 0; i < name.length(); i++) {
            if (!isNamePart(name.charAt(i))) {
                return false;
            }
        }
        return !name.isEmpty() && !isDigit(name.charAt(0));
    }

    /** Returns whether an event is given by its select. */
    public static boolean isSelect(String event) {
        for (int i = 0; i < event.length(); i++) {
            if (!isDigit(event.charAt(i))) {
                return false;
            }
        }
        return !event.isEmpty();
    }

    private Tree sum() {
        Tree left = product();
        while (peek() == '+' || peek() == '-') {
            Operator operator = text.charAt(at++) == '+' ? Operator.ADD : Operator.SUBTRACT;
            left = call(operator, List.of(left, product()));
        }
        return left;
    }

    private Tree product() {
        Tree left = factor();
        while (peek() == '*' || peek() == '/') {
            Operator operator = text.charAt(at++) == '*' ? Operator.MULTIPLY : Operator.DIVIDE;
            left = call(operator, List.of(left, factor()));
        }
        return left;
    }

    private Tree factor() {
        if (++nesting > MAX_LEVELS) {
            throw tooDeep();
        }
        Tree tree;
        if (accept('-')) {
            tree = call(Operator.SUBTRACT, List.of(leaf(new Expression.Literal(0)), factor()));
        } else if (accept('(')) {
            tree = sum();
            close();
        } else if (isDigit(peek()) || (peek() == '.' && isDigit(charAt(at + 1)))) {
            tree = number();
        } else {
            tree = named();
        }
        nesting--;
        return tree;
    }

    private Tree number() {
        int start = at;
        skipDigits();
        if (charAt(at) == '.') {
            at++;
            skipDigits();
        }
        int sign = charAt(at + 1) == '+' || charAt(at + 1) == '-' ? 1 : 0;
        if (Character.toLowerCase(charAt(at)) == 'e' && isDigit(charAt(at + 1 + sign))) {
            at += 1 + sign;
            skipDigits();
        }
        double value = Double.parseDouble(text.substring(start, at));
        if (Double.isInfinite(value)) {
            throw new FormulaSyntaxException(start, "this number is too large");
        }
        return leaf(new Expression.Literal(value));
    }

    private Tree named() {
        boolean quoted = peek() == '`';
        int start = at;
        String name = name("a number, a name or '('");
        if (!quoted && accept('(')) {
            return function(name, start);
        }
        Expression operand = new Expression.Name(name);
        if (accept('.')) {
            quoted |= peek() == '`';
            operand = new Expression.Raw(name, name("an event's name or number"));
        }
        operands.add(new ParsedFormula.Operand(operand, start, quoted));
        return leaf(operand);
    }

    private String name(String wanted) {
        if (accept('`')) {
            int end = text.indexOf('`', at);
            String name = end < 0 ? "" : text.substring(at, end).strip();
            if (name.isEmpty()) {
                throw new FormulaSyntaxException(at - 1, "a name and a closing backtick must follow this backtick");
            }
            at = end + 1;
            return name;
        }
        int start = at;
        while (isNamePart(charAt(at))) {
            at++;
        }
        if (at == start) {
            throw expected(wanted);
        }
        return text.substring(start, at);
    }

    private Tree function(String name, int start) {
        Operator operator =
                switch (Names.key(name)) {
                    case "sum" -> Operator.SUM;
                    case "mean" -> Operator.MEAN;
                    case "min" -> Operator.MIN;
                    case "max" -> Operator.MAX;
                    case "if" -> Operator.IF;
                    default ->
                        throw new FormulaSyntaxException(
                                start,
                                "unknown function " + FileErrors.quote(name)
                                        + "; there are sum, mean, min, max and if");
                };
        List<Tree> arguments = new ArrayList<>();
        do {
            arguments.add(sum());
        } while (accept(','));
        close();
        if (operator == Operator.IF && arguments.size() != 3) {
            throw new FormulaSyntaxException(start, "if takes three operands: if(test, whenNotZero, whenZero)");
        }
        if ((operator == Operator.SUM || operator == Operator.MEAN) && arguments.size() != 1) {
            throw new FormulaSyntaxException(
                    start, name + " takes one operand, and works over a block's copies; add values with +");
        }
        return call(operator, arguments);
    }

    private Tree leaf(Expression expression) {
        size++;
        return new Tree(expression, 1);
    }

    private Tree call(Operator operator, List<Tree> arguments) {
        List<Expression> roots = new ArrayList<>(arguments.size());
        int depth = 0;
        for (Tree argument : arguments) {
            roots.add(argument.root());
            depth = Math.max(depth, argument.depth());
        }
        if (depth == MAX_LEVELS) {
            throw tooDeep();
        }
        size++;
        return new Tree(new Expression.Call(operator, List.copyOf(roots)), depth + 1);
    }

    private void close() {
        if (!accept(')')) {
            throw expected("an operator or ')'");
        }
    }

    private boolean accept(char symbol) {
        boolean found = peek() == symbol;
        if (found) {
            at++;
        }
        return found;
    }

    /** Skips spaces and returns the next character. */
    private char peek() {
        while (Character.isWhitespace(charAt(at)) || Character.isSpaceChar(charAt(at))) {
            at++;
        }
        return charAt(at);
    }

    private void skipDigits() {
        while (isDigit(charAt(at))) {
            at++;
        }
    }

    private char charAt(int index) {
        return index < text.length() ? text.charAt(index) : END;
    }

    private FormulaSyntaxException expected(String wanted) {
        String found = at < text.length() ? "'" + Character.toString(text.codePointAt(at)) + "'" : "the end";
        return new FormulaSyntaxException(at, "expected " + wanted + " but found " + found);
    }

    private FormulaSyntaxException tooDeep() {
        return new FormulaSyntaxException(at, "it is deeper than the limit of " + MAX_LEVELS + " levels");
    }

    private static boolean isNamePart(char c) {
        return isDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private record Tree(Expression root, int depth) {}
}
