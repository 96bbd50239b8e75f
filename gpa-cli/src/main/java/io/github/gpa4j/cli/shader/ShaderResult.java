package io.github.gpa4j.cli.shader;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.Counter;
import io.github.gpa4j.Device;
import io.github.gpa4j.GpuBenchmark.Comparison;
import io.github.gpa4j.GpuBenchmark.Timing;
import io.github.gpa4j.cli.gl.Picture;
import io.github.gpa4j.cli.gl.Size;
import java.util.List;
import java.util.Optional;

/**
 * All that one run of the command found.
 *
 * @param device the device
 * @param wantedSize the size that was asked for
 * @param size the size that was measured
 * @param shaders one shader, or A and B
 * @param counters the counters that were asked for
 * @param comparison the comparison, if there are two shaders
 * @param warnings what the user should know
 */
record ShaderResult(
        Device device,
        Size wantedSize,
        Size size,
        List<Shader> shaders,
        List<Counter> counters,
        Optional<Comparison> comparison,
        List<String> warnings) {
    Clocks clocks() {
        return shaders.get(0).timing().clocks();
    }

    /** Returns how the two pictures differ, if there are two of one size. */
    Optional<Picture.Difference> difference() {
        List<Picture> pictures =
                shaders.stream().flatMap(shader -> shader.picture().stream()).toList();
        return pictures.size() == 2
                        && pictures.get(0).size().equals(pictures.get(1).size())
                ? Optional.of(pictures.get(0).minus(pictures.get(1)))
                : Optional.empty();
    }

    /**
     * One shader's part.
     *
     * @param program the shader
     * @param timing its time for one draw
     * @param picture what it drew, unless it is a compute shader that writes no image
     */
    record Shader(ShaderProgram program, Timing timing, Optional<Picture> picture) {}
}
