package io.github.gpa4j.agent.internal.link;

/** Looks at a call. Any GL call that it makes itself goes uncounted, and any exception detaches the agent. */
@FunctionalInterface
public interface Observer {
    void observe(Call call);
}
