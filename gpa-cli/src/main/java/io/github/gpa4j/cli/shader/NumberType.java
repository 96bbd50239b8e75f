package io.github.gpa4j.cli.shader;

import static org.lwjgl.opengl.GL11C.GL_FLOAT;
import static org.lwjgl.opengl.GL11C.GL_INT;
import static org.lwjgl.opengl.GL11C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL20C.GL_BOOL;
import static org.lwjgl.opengl.GL20C.GL_BOOL_VEC2;
import static org.lwjgl.opengl.GL20C.GL_BOOL_VEC3;
import static org.lwjgl.opengl.GL20C.GL_BOOL_VEC4;
import static org.lwjgl.opengl.GL20C.GL_FLOAT_MAT2;
import static org.lwjgl.opengl.GL20C.GL_FLOAT_MAT3;
import static org.lwjgl.opengl.GL20C.GL_FLOAT_MAT4;
import static org.lwjgl.opengl.GL20C.GL_FLOAT_VEC2;
import static org.lwjgl.opengl.GL20C.GL_FLOAT_VEC3;
import static org.lwjgl.opengl.GL20C.GL_FLOAT_VEC4;
import static org.lwjgl.opengl.GL20C.GL_INT_VEC2;
import static org.lwjgl.opengl.GL20C.GL_INT_VEC3;
import static org.lwjgl.opengl.GL20C.GL_INT_VEC4;
import static org.lwjgl.opengl.GL20C.glUniform1fv;
import static org.lwjgl.opengl.GL20C.glUniform1iv;
import static org.lwjgl.opengl.GL20C.glUniform2fv;
import static org.lwjgl.opengl.GL20C.glUniform2iv;
import static org.lwjgl.opengl.GL20C.glUniform3fv;
import static org.lwjgl.opengl.GL20C.glUniform3iv;
import static org.lwjgl.opengl.GL20C.glUniform4fv;
import static org.lwjgl.opengl.GL20C.glUniform4iv;
import static org.lwjgl.opengl.GL20C.glUniformMatrix2fv;
import static org.lwjgl.opengl.GL20C.glUniformMatrix3fv;
import static org.lwjgl.opengl.GL20C.glUniformMatrix4fv;
import static org.lwjgl.opengl.GL21C.GL_FLOAT_MAT2x3;
import static org.lwjgl.opengl.GL21C.GL_FLOAT_MAT2x4;
import static org.lwjgl.opengl.GL21C.GL_FLOAT_MAT3x2;
import static org.lwjgl.opengl.GL21C.GL_FLOAT_MAT3x4;
import static org.lwjgl.opengl.GL21C.GL_FLOAT_MAT4x2;
import static org.lwjgl.opengl.GL21C.GL_FLOAT_MAT4x3;
import static org.lwjgl.opengl.GL21C.glUniformMatrix2x3fv;
import static org.lwjgl.opengl.GL21C.glUniformMatrix2x4fv;
import static org.lwjgl.opengl.GL21C.glUniformMatrix3x2fv;
import static org.lwjgl.opengl.GL21C.glUniformMatrix3x4fv;
import static org.lwjgl.opengl.GL21C.glUniformMatrix4x2fv;
import static org.lwjgl.opengl.GL21C.glUniformMatrix4x3fv;
import static org.lwjgl.opengl.GL30C.GL_UNSIGNED_INT_VEC2;
import static org.lwjgl.opengl.GL30C.GL_UNSIGNED_INT_VEC3;
import static org.lwjgl.opengl.GL30C.GL_UNSIGNED_INT_VEC4;
import static org.lwjgl.opengl.GL30C.glUniform1uiv;
import static org.lwjgl.opengl.GL30C.glUniform2uiv;
import static org.lwjgl.opengl.GL30C.glUniform3uiv;
import static org.lwjgl.opengl.GL30C.glUniform4uiv;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The type of a uniform that holds numbers.
 *
 * @param scalar what each number is
 * @param columns more than 1 for a matrix
 * @param rows the length of a vector, or of a matrix's column
 */
record NumberType(Scalar scalar, int columns, int rows) {
    private static final Map<Integer, NumberType> BY_GL_TYPE = table();

    /** Returns the type, or nothing for a sampler, an image or a type that cannot be set from the command line. */
    static Optional<NumberType> of(int glType) {
        return Optional.ofNullable(BY_GL_TYPE.get(glType));
    }

    /** Returns the type's name in GLSL, such as {@code ivec3}. */
    String glslName() {
        String name = scalar.name().toLowerCase(Locale.ROOT);
        if (columns > 1) {
            return "mat" + columns + (rows == columns ? "" : "x" + rows);
        }
        return rows == 1 ? name : (scalar == Scalar.FLOAT ? "" : name.substring(0, 1)) + "vec" + rows;
    }

    int count() {
        return columns * rows;
    }

    /**
     * Reads numbers that commas or spaces separate, for one value or for the first elements of an array.
     *
     * @throws IllegalArgumentException with a clause that says what is wanted
     */
    double[] parse(String text, boolean array) {
        String bare = text.strip().replaceFirst("^\\w*[(\\[](.*)[)\\]]$", "$1").strip();
        double[] numbers = Stream.of(bare.split("\\s*,\\s*|\\s+", -1))
                .mapToDouble(scalar::parse)
                .toArray();
        if (array ? numbers.length % count() != 0 : numbers.length != count()) {
            throw new IllegalArgumentException("it takes " + count() + (count() == 1 ? " number" : " numbers")
                    + (array ? " for each element" : "") + ", not " + numbers.length
                    + "; commas separate numbers, and the decimal mark is a point");
        }
        return numbers;
    }

    /** Returns so many identity matrices. */
    double[] identities(int length) {
        return IntStream.range(0, length * count())
                .mapToDouble(i -> i % count() / rows == i % rows ? 1 : 0)
                .toArray();
    }

    /** Sets a uniform of the program in use. A matrix is given column by column. */
    void set(int location, double[] numbers) {
        if (scalar == Scalar.FLOAT) {
            float[] floats = new float[numbers.length];
            for (int i = 0; i < floats.length; i++) {
                floats[i] = (float) numbers[i];
            }
            setFloats(location, floats);
            return;
        }
        int[] ints = DoubleStream.of(numbers).mapToInt(n -> (int) (long) n).toArray();
        if (scalar == Scalar.UINT) {
            setUnsigned(location, ints);
        } else {
            setSigned(location, ints);
        }
    }

    private void setSigned(int location, int[] ints) {
        switch (rows) {
            case 1 -> glUniform1iv(location, ints);
            case 2 -> glUniform2iv(location, ints);
            case 3 -> glUniform3iv(location, ints);
            default -> glUniform4iv(location, ints);
        }
    }

    private void setUnsigned(int location, int[] ints) {
        switch (rows) {
            case 1 -> glUniform1uiv(location, ints);
            case 2 -> glUniform2uiv(location, ints);
            case 3 -> glUniform3uiv(location, ints);
            default -> glUniform4uiv(location, ints);
        }
    }

    private void setFloats(int location, float[] floats) {
        switch (columns + "x" + rows) {
            case "1x1" -> glUniform1fv(location, floats);
            case "1x2" -> glUniform2fv(location, floats);
            case "1x3" -> glUniform3fv(location, floats);
            case "1x4" -> glUniform4fv(location, floats);
            case "2x2" -> glUniformMatrix2fv(location, false, floats);
            case "2x3" -> glUniformMatrix2x3fv(location, false, floats);
            case "2x4" -> glUniformMatrix2x4fv(location, false, floats);
            case "3x2" -> glUniformMatrix3x2fv(location, false, floats);
            case "3x3" -> glUniformMatrix3fv(location, false, floats);
            case "3x4" -> glUniformMatrix3x4fv(location, false, floats);
            case "4x2" -> glUniformMatrix4x2fv(location, false, floats);
            case "4x3" -> glUniformMatrix4x3fv(location, false, floats);
            default -> glUniformMatrix4fv(location, false, floats);
        }
    }

    private static Map<Integer, NumberType> table() {
        Map<Integer, NumberType> types = new HashMap<>();
        add(types, Scalar.FLOAT, 1, GL_FLOAT, GL_FLOAT_VEC2, GL_FLOAT_VEC3, GL_FLOAT_VEC4);
        add(types, Scalar.INT, 1, GL_INT, GL_INT_VEC2, GL_INT_VEC3, GL_INT_VEC4);
        add(types, Scalar.UINT, 1, GL_UNSIGNED_INT, GL_UNSIGNED_INT_VEC2, GL_UNSIGNED_INT_VEC3, GL_UNSIGNED_INT_VEC4);
        add(types, Scalar.BOOL, 1, GL_BOOL, GL_BOOL_VEC2, GL_BOOL_VEC3, GL_BOOL_VEC4);
        add(types, Scalar.FLOAT, 2, GL_FLOAT_MAT2, GL_FLOAT_MAT2x3, GL_FLOAT_MAT2x4);
        add(types, Scalar.FLOAT, 3, GL_FLOAT_MAT3x2, GL_FLOAT_MAT3, GL_FLOAT_MAT3x4);
        add(types, Scalar.FLOAT, 4, GL_FLOAT_MAT4x2, GL_FLOAT_MAT4x3, GL_FLOAT_MAT4);
        return Map.copyOf(types);
    }

    /** Adds types in order of their rows, of which the last has four. */
    private static void add(Map<Integer, NumberType> types, Scalar scalar, int columns, int... glTypes) {
        for (int i = 0; i < glTypes.length; i++) {
            types.put(glTypes[i], new NumberType(scalar, columns, 5 - glTypes.length + i));
        }
    }

    /** One number's type. */
    enum Scalar {
        FLOAT("a number", -Float.MAX_VALUE, Float.MAX_VALUE),
        INT("a whole number of 32 bits", Integer.MIN_VALUE, Integer.MAX_VALUE),
        UINT("a whole number from 0 to 4294967295", 0, 0xFFFF_FFFFL),
        BOOL("true or false", 0, 1);

        private static final Pattern NUMBER =
                Pattern.compile("([-+]?(?:\\d+\\.?\\d*|\\.\\d+)(?:e[-+]?\\d+)?)[fu]?", Pattern.CASE_INSENSITIVE);

        private final String wanted;
        private final double least;
        private final double most;

        Scalar(String wanted, double least, double most) {
            this.wanted = wanted;
            this.least = least;
            this.most = most;
        }

        double parse(String text) {
            if (this == BOOL && (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false"))) {
                return Boolean.parseBoolean(text) ? 1 : 0;
            }
            Matcher number = NUMBER.matcher(text);
            double value = number.matches() ? Double.parseDouble(number.group(1)) : Double.NaN;
            if (!(value >= least && value <= most) || (this != FLOAT && value != Math.rint(value))) {
                throw new IllegalArgumentException("'" + text + "' is not " + wanted);
            }
            return value;
        }
    }
}
