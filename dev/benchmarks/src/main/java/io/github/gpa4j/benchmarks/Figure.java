package io.github.gpa4j.benchmarks;

import java.util.Collection;
import java.util.Optional;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;

/**
 * Names one number of a JMH run.
 *
 * @param benchmark the class's simple name and the method's, joined by a dot
 * @param parameter the value of its one parameter, or empty
 * @param metric the name of a secondary result, or empty for the time
 */
record Figure(String benchmark, String parameter, String metric) {
    static Figure of(String benchmark) {
        return new Figure(benchmark, "", "");
    }

    Figure at(String value) {
        return new Figure(benchmark, value, metric);
    }

    Figure allocation() {
        return metric("gc.alloc.rate.norm");
    }

    Figure metric(String name) {
        return new Figure(benchmark, parameter, name);
    }

    /** Returns the number, or nothing if its benchmark was not part of the run. */
    Optional<Result<?>> in(Collection<RunResult> runs) {
        return runs.stream()
                .filter(run -> run.getParams().getBenchmark().endsWith("." + benchmark))
                .filter(run -> run.getParams().getParamsKeys().stream()
                        .allMatch(key -> run.getParams().getParam(key).equals(parameter)))
                .findFirst()
                .map(run -> metric.isEmpty()
                        ? run.getPrimaryResult()
                        : run.getSecondaryResults().get(metric));
    }
}
