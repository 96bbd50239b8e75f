package io.github.gpa4j.agent.internal.trace;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.FieldNode;

/** The names of GL's constants. Where several share a value, the oldest core name wins. */
final class EnumNames {
    private static final List<String> CORE = List.of(("GL11 GL12 GL13 GL14 GL15 GL20 GL21 GL30 GL31 GL32 GL33 GL40"
                    + " GL41 GL42 GL43 GL44 GL45 GL46 GLES20 GLES30 GLES31 GLES32")
            .split(" ", -1));

    /** Values below this mean something else to each function that takes them. */
    private static final int FIRST_UNIQUE = 0x100;

    private final Map<Integer, String> enums = new HashMap<>();
    private final Map<String, Integer> bits = new LinkedHashMap<>();

    /** Reads the constants of the package that a binding is in. */
    EnumNames(Class<?> binding) {
        Set<String> classes = new LinkedHashSet<>(CORE);
        classes.addAll(ClassFiles.namesBeside(binding));
        for (String name : classes) {
            for (FieldNode field : ClassFiles.read(binding, name, ClassReader.SKIP_CODE).fields) {
                if (field.name.startsWith("GL_") && field.value instanceof Integer value) {
                    add(field.name, value);
                }
            }
        }
    }

    private void add(String name, int value) {
        if (name.endsWith("_BIT")) {
            bits.putIfAbsent(name, value);
        } else if (value >= FIRST_UNIQUE && !name.contains("_BIT_")) {
            enums.putIfAbsent(value, name);
        }
    }

    Optional<String> ofEnum(int value) {
        return Optional.ofNullable(enums.get(value));
    }

    /** Spells out a mask with the bits whose names fit a pattern, and gives what is left in hexadecimal. */
    String ofMask(int mask, Pattern family) {
        if (mask == 0 || mask == -1) {
            return hex(Integer.toUnsignedLong(mask));
        }
        StringJoiner names = new StringJoiner(" | ");
        int left = mask;
        for (Map.Entry<String, Integer> bit : bits.entrySet()) {
            if ((left & bit.getValue()) != 0 && family.matcher(bit.getKey()).matches()) {
                names.add(bit.getKey());
                left &= ~bit.getValue();
            }
        }
        return (left == 0 ? names : names.add(hex(Integer.toUnsignedLong(left)))).toString();
    }

    static String hex(long value) {
        return value == 0 ? "0" : "0x" + Long.toHexString(value).toUpperCase(Locale.ROOT);
    }
}
