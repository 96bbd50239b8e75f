package io.github.gpa4j.cli.shader;

import io.github.gpa4j.cli.gl.Picture;
import io.github.gpa4j.internal.shared.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * What the user gives the shaders.
 *
 * @param uniforms the text of each uniform's value
 * @param textures the picture for each sampler or image
 * @param sourceWarnings what was found amiss while reading the shaders
 */
record Inputs(Map<String, String> uniforms, Map<String, Picture> textures, List<String> sourceWarnings) {
    /**
     * Refuses a name that no shader has, or that has the wrong option, since the benchmark would then measure something
     * else than was meant. Returns a warning for each name that is there but unused.
     */
    List<String> check(List<ShaderProgram> programs) {
        Map<String, Uniform> active = new TreeMap<>();
        for (ShaderProgram program : programs) {
            for (Uniform uniform : program.uniforms()) {
                active.put(uniform.name(), uniform);
                if (NumberType.of(uniform.type()).isEmpty()) {
                    IntStream.range(0, uniform.length()).forEach(i -> active.put(uniform.element(i), uniform));
                }
            }
        }
        List<String> warnings = new ArrayList<>(sourceWarnings);
        uniforms.keySet().forEach(name -> check("--uniform", name, active, programs, warnings));
        textures.keySet().forEach(name -> check("--texture", name, active, programs, warnings));
        return warnings;
    }

    private static void check(
            String option,
            String name,
            Map<String, Uniform> active,
            List<ShaderProgram> programs,
            List<String> warnings) {
        Uniform uniform = active.get(name);
        String array = name.replaceFirst("\\[\\d+]$", "");
        if (uniform != null) {
            String right = NumberType.of(uniform.type()).isPresent() ? "--uniform" : "--texture";
            if (!right.equals(option)) {
                throw new IllegalArgumentException(option + " " + name + ": set this one with " + right + ".");
            }
        } else if (active.containsKey(array) && option.equals("--uniform")) {
            throw new IllegalArgumentException(
                    option + " " + name + ": set an array from its start, as in " + array + "=1,2,3.");
        } else if (programs.stream().anyMatch(program -> knows(program, name))) {
            warnings.add(
                    option + " " + name + " has no effect: nothing that is drawn reads a plain uniform of that name.");
        } else {
            throw new IllegalArgumentException(
                    option + " " + name + ": there is no such uniform" + Names.suggestion(name, active.keySet()));
        }
    }

    private static boolean knows(ShaderProgram program, String name) {
        return program.declaration(name.replaceFirst("[.\\[].*", "")).isPresent()
                || (program.kind() == ShaderKind.SHADERTOY && Completion.isShadertoyInput(name));
    }
}
