package io.github.gpa4j.checks.soak;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;

/** Runs one soak, and fails if anything grows, a count is wrong, or the driver has a word to say. */
public final class Soak {
    private Soak() {}

    /**
     * Takes {@code gl}, {@code overlay} or {@code vulkan} with the numbers of frames and of opens; or {@code agent},
     * {@code gl} or {@code vulkan}, the number of frames and the agent's recording. Exits with 1 if it finds a fault.
     */
    public static void main(String[] args) throws IOException {
        Set<String> faults = Collections.synchronizedSet(new LinkedHashSet<>());
        if (args[0].equals("agent")) {
            Game game = Game.open(args[1], faults::add);
            try (Gpu gpu = game.gpu()) {
                new AgentSoak(game, faults::add).run(Integer.parseInt(args[2]), Path.of(args[3]));
            }
        } else {
            try (Gpu gpu = Gpu.open(args[0], faults::add)) {
                new LibrarySoak(gpu, faults::add).run(Integer.parseInt(args[1]), Integer.parseInt(args[2]));
            }
        }
        System.out.println(faults.isEmpty() ? "Flat, and no message from the driver." : String.join("\n", faults));
        System.exit(faults.isEmpty() ? 0 : 1);
    }
}
