package io.github.gpa4j.internal.shared.yaml;

/** A fault after which the rest of a file cannot be read. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Position position;
    private final String reason;

    Refusal(Position position, String reason) {
        super(reason);
        this.position = position;
        this.reason = reason;
    }

    void addTo(FileErrors faults) {
        faults.add(position, reason);
    }
}
