package io.github.gpa4j.checks.soak;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Repeats a step, prints what is in use after each tenth, and reports what grew after the warm-up. */
final class Watch {
    private static final int ROUNDS = 10;
    private static final int WARM_UP_ROUNDS = 2;

    private final List<Resource> resources;
    private final Consumer<String> faults;

    Watch(Gpu gpu, long heapAllowance, Consumer<String> faults) {
        resources = Stream.concat(Resource.ofProcess(heapAllowance).stream(), gpu.resources().stream())
                .toList();
        this.faults = faults;
    }

    /** Runs the steps. {@code settle} ends each tenth in the same state, so that their figures can be compared. */
    void repeat(String what, int count, Runnable step, Runnable settle) throws IOException {
        printRow(what, resources.stream().map(Resource::heading));
        long[][] inUse = new long[ROUNDS][resources.size()];
        for (int round = 0; round < ROUNDS; round++) {
            for (int i = 0; i < count / ROUNDS; i++) {
                step.run();
            }
            settle.run();
            for (int i = 0; i < resources.size(); i++) {
                inUse[round][i] = resources.get(i).gauge().inUse();
            }
            printRow(count / ROUNDS * (round + 1), Arrays.stream(inUse[round]).boxed());
        }
        for (int i = 0; i < resources.size(); i++) {
            long growth = inUse[ROUNDS - 1][i] - inUse[WARM_UP_ROUNDS - 1][i];
            if (growth > resources.get(i).allowance()) {
                faults.accept(resources.get(i).heading() + " grew by " + growth + " over the " + what + ".");
            }
        }
    }

    private static void printRow(Object first, Stream<?> rest) {
        Stream.concat(Stream.of(first), rest).forEach(cell -> System.out.printf(Locale.ROOT, "%15s", cell));
        System.out.println();
    }
}
