package io.github.gpa4j.report.internal.shared.calls;

import java.time.Instant;
import java.util.List;

/**
 * Which process the agent is in, and what it is doing.
 *
 * @param process the game's process id
 * @param processStartMillis when that process began, since 1970, or 0 if the system does not say
 * @param watching whether an interval is running
 * @param counters the names and patterns of the counters that were asked for
 * @param experiments a sentence on how the experiments stand, or nothing if none was asked for
 */
public record AgentStatus(
        long process, long processStartMillis, boolean watching, List<String> counters, String experiments) {
    /** Linux works a start out from the time of booting, which two programs may round differently. */
    private static final long START_TOLERANCE_MILLIS = 2000;

    /** Returns the status of the agent in this process. */
    public static AgentStatus here(boolean watching, List<String> counters, String experiments) {
        ProcessHandle self = ProcessHandle.current();
        return new AgentStatus(self.pid(), startMillis(self), watching, List.copyOf(counters), experiments);
    }

    /** Returns whether the game runs on this machine. A later process that got the same id does not count. */
    public boolean isAlive() {
        return ProcessHandle.of(process)
                .filter(found -> Math.abs(startMillis(found) - processStartMillis) <= START_TOLERANCE_MILLIS)
                .isPresent();
    }

    private static long startMillis(ProcessHandle process) {
        return process.info().startInstant().map(Instant::toEpochMilli).orElse(0L);
    }
}
