package io.github.gpa4j.benchmarks;

import io.github.gpa4j.examples.engines.LibGdxGame;

/** The libGDX example with a {@link RunClock}. It takes the same arguments, and needs the number of frames. */
final class TimedLibGdxGame extends LibGdxGame {
    private final RunClock clock;

    private TimedLibGdxGame(String[] args) {
        super(args);
        clock = new RunClock(Integer.parseInt(args[0]));
    }

    public static void main(String[] args) {
        new TimedLibGdxGame(args).play();
    }

    @Override
    public void render() {
        clock.beginFrame();
        super.render();
    }
}
