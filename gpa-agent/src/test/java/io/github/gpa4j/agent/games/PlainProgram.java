package io.github.gpa4j.agent.games;

/** Has nothing to do with GL. */
public final class PlainProgram {
    private PlainProgram() {}

    public static void main(String[] args) {
        System.out.println("started");
    }
}
