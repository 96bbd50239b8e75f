package io.github.gpa4j.cli.shader;

import java.util.Set;

/** How a file is run. */
enum ShaderKind {
    FRAGMENT,
    SHADERTOY,
    COMPUTE;

    private static final Set<String> COMPUTE_ENDINGS = Set.of("comp", "compute", "cs", "csh");
    private static final Set<String> FRAGMENT_ENDINGS = Set.of("frag", "fragment", "fs", "fsh", "fp");
    private static final Set<String> VERTEX_ENDINGS = Set.of("vert", "vertex", "vs", "vsh", "vp");
    private static final Set<String> OTHER_ENDINGS = Set.of("geom", "gs", "gsh", "tesc", "tese", "mesh", "task");

    /** Decides by the file's content where that is plain, and otherwise by its name. */
    static ShaderKind of(ShaderFile file) {
        if (file.defines("mainImage") && !file.defines("main")) {
            return SHADERTOY;
        }
        if (!file.defines("main")) {
            throw new IllegalArgumentException(file.lines().stream()
                    .filter(line -> line.fault() != null)
                    .map(line -> line.place() + ": error: " + line.fault())
                    .findFirst()
                    .orElse(file.path() + ": there is no main or mainImage function in this file."));
        }
        // One file often holds several stages, each inside an #if.
        boolean hasFragmentStage = file.mentions("gl_Frag(?:Color|Data|Coord)|FRAGMENT_SHADER");
        boolean hasComputeStage = file.mentions("local_size_[xyz]");
        if ((hasComputeStage && !(hasFragmentStage && file.endsIn(FRAGMENT_ENDINGS))) || file.endsIn(COMPUTE_ENDINGS)) {
            return COMPUTE;
        }
        if (file.endsIn(FRAGMENT_ENDINGS)) {
            return FRAGMENT;
        }
        if (file.endsIn(OTHER_ENDINGS)) {
            throw new IllegalArgumentException(file.path() + ": only fragment and compute shaders can be timed.");
        }
        if (file.endsIn(VERTEX_ENDINGS) || (file.mentions("gl_Position") && !hasFragmentStage)) {
            throw new IllegalArgumentException(
                    file.path() + ": this is a vertex shader. Give it with --vertex, beside a fragment shader.");
        }
        return FRAGMENT;
    }
}
