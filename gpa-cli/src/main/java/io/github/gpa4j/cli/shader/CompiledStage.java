package io.github.gpa4j.cli.shader;

import io.github.gpa4j.cli.gl.GlObjects;
import io.github.gpa4j.cli.gl.GlslException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * One stage that the driver accepted.
 *
 * @param shader the GL shader
 * @param listing the text that it was compiled from
 */
record CompiledStage(int shader, Listing listing) {
    /** A cube map comes before a volume, which takes the same calls, because far more Shadertoys have one. */
    private static final List<String> OTHER_CHANNEL_TYPES = List.of("samplerCube", "sampler3D");

    /**
     * Compiles a file, trying what it leaves unsaid: its version, and the type of each Shadertoy channel.
     *
     * @throws IllegalArgumentException with the errors of the attempt that had fewest
     */
    static CompiledStage compile(ShaderFile file, int stage, Version newest, GlObjects objects) {
        String explanation = "";
        int fewest = Integer.MAX_VALUE;
        for (Version version : Completion.versions(file, stage, newest)) {
            Attempt attempt = bestAttempt(file, stage, version, objects);
            if (attempt.compiled()) {
                return new CompiledStage(attempt.shader(), attempt.listing());
            }
            if (attempt.log().size() < fewest) {
                fewest = attempt.log().size();
                explanation = attempt.listing().explain(attempt.log());
            }
        }
        throw new IllegalArgumentException(file.path() + " does not compile.\n" + explanation);
    }

    /** Each channel keeps the type under which the driver complains least. */
    private static Attempt bestAttempt(ShaderFile file, int stage, Version version, GlObjects objects) {
        Map<String, String> types = Map.of();
        Attempt best = Attempt.of(Completion.complete(file, stage, version, types), stage, objects);
        for (String channel : Completion.undeclaredChannels(file)) {
            for (String type : OTHER_CHANNEL_TYPES) {
                if (best.compiled()) {
                    return best;
                }
                Map<String, String> changed = new HashMap<>(types);
                changed.put(channel, type);
                Attempt attempt = Attempt.of(Completion.complete(file, stage, version, changed), stage, objects);
                if (attempt.compiled() || attempt.log().size() < best.log().size()) {
                    best = attempt;
                    types = changed;
                }
            }
        }
        return best;
    }

    private record Attempt(Listing listing, int shader, List<String> log) {
        static Attempt of(Listing listing, int stage, GlObjects objects) {
            try {
                return new Attempt(listing, objects.shader(stage, listing.text()), List.of());
            } catch (GlslException failure) {
                return new Attempt(listing, 0, failure.log());
            }
        }

        boolean compiled() {
            return shader != 0;
        }
    }
}
