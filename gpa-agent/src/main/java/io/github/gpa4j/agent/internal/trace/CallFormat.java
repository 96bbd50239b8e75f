package io.github.gpa4j.agent.internal.trace;

import io.github.gpa4j.agent.internal.link.Site;
import io.github.gpa4j.agent.internal.state.Primitive;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Words the arguments and result of one call site. */
final class CallFormat {
    /** These take an enum in a parameter that the specification types as {@code GLint}. */
    private static final Pattern ENUM_LAST = Pattern.compile("gl(Tex|Texture|Sampler)(Parameter|Env)i(EXT)?");

    private static final Pattern FORMAT_THIRD = Pattern.compile("glTexImage[123]D");
    private static final Pattern DRAW = Pattern.compile("gl(Begin|BeginTransformFeedback|(Multi)?Draw(?!Buffer).*)");
    private static final Pattern BUFFER_BITS = Pattern.compile("GL_(COLOR|DEPTH|STENCIL|ACCUM)_BUFFER_BIT");
    private static final Pattern ACCESS_BITS = Pattern.compile("GL_(MAP_\\w+|DYNAMIC_STORAGE|CLIENT_STORAGE)_BIT");
    private static final Pattern BARRIER_BITS = Pattern.compile("GL_\\w+_BARRIER_BIT");

    private final Site site;
    private final NativeTypes types;
    private final EnumNames names;
    private final int intThatIsEnum;
    private final boolean draws;
    private final boolean endsInText;

    CallFormat(Site site, NativeTypes types, EnumNames names) {
        this.site = site;
        this.types = types;
        this.names = names;
        boolean enumLast = ENUM_LAST.matcher(function()).matches();
        intThatIsEnum = enumLast
                ? site.arguments() - 1
                : FORMAT_THIRD.matcher(function()).matches() ? 2 : -1;
        endsInText = TextArgument.of(function()).isPresent();
        draws = DRAW.matcher(function()).matches();
    }

    String function() {
        return site.function();
    }

    /** Words the arguments, of which the last may point at a label or a name. */
    String arguments(long[] arguments, String lastAsText) {
        StringJoiner text = new StringJoiner(", ");
        for (int i = 0; i < arguments.length; i++) {
            Class<?> type = site.type().parameterType(i);
            Optional<String> named =
                    i == intThatIsEnum && type == int.class ? names.ofEnum((int) arguments[i]) : Optional.empty();
            boolean isText = endsInText && i == arguments.length - 1 && arguments[i] != 0;
            text.add(isText ? quoted(lastAsText) : named.orElse(value(type, types.parameter(i), arguments[i])));
        }
        return text.toString();
    }

    private static String quoted(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    String result(long result) {
        Class<?> returned = site.type().returnType();
        return returned == void.class ? "" : value(returned, types.result(), result);
    }

    private String value(Class<?> type, String nativeType, long value) {
        if (type.isArray()) {
            return value < 0 ? "NULL" : type.componentType() + "[" + value + "]";
        } else if (type == float.class) {
            return Float.toString((float) Double.longBitsToDouble(value));
        } else if (type == double.class) {
            return Double.toString(Double.longBitsToDouble(value));
        } else if (type == boolean.class) {
            return value == 0 ? "GL_FALSE" : "GL_TRUE";
        } else if (type == long.class) {
            // A size that LWJGL works out has no stated type, and no address or handle is this small.
            boolean number = nativeType.matches("GL(u?int|size)\\w*") || (value >= 0 && value <= Integer.MAX_VALUE);
            return number ? Long.toString(value) : EnumNames.hex(value);
        }
        return switch (nativeType) {
            case "GLenum" -> names.ofEnum((int) value).orElseGet(() -> smallEnum((int) value));
            case "GLbitfield" -> mask((int) value);
            case "GLuint" -> Integer.toUnsignedString((int) value);
            case "GLubyte" -> Long.toString(value & 0xFF);
            case "GLushort" -> Long.toString(value & 0xFFFF);
            default -> Long.toString(value);
        };
    }

    private String smallEnum(int value) {
        Primitive primitive = draws ? Primitive.of(value) : null;
        if (primitive != null) {
            return primitive.name();
        }
        boolean factor = function().startsWith("glBlendFunc") || function().startsWith("glStencilOp");
        if (value == 0) {
            return factor ? "GL_ZERO" : function().equals("glGetError") ? "GL_NO_ERROR" : "GL_NONE";
        }
        return value == 1 && factor ? "GL_ONE" : EnumNames.hex(Integer.toUnsignedLong(value));
    }

    private String mask(int value) {
        if (function().equals("glClear") || function().startsWith("glBlit")) {
            return names.ofMask(value, BUFFER_BITS);
        } else if (function().startsWith("glMap") || function().contains("BufferStorage")) {
            return names.ofMask(value, ACCESS_BITS);
        } else if (function().startsWith("glMemoryBarrier")) {
            return names.ofMask(value, BARRIER_BITS);
        }
        return EnumNames.hex(Integer.toUnsignedLong(value));
    }
}
