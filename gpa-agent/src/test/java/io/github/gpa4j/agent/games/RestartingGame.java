package io.github.gpa4j.agent.games;

import java.util.concurrent.FutureTask;

/** Plays {@link FramesGame} twice, the second time on another thread, as a game does after a change of video mode. */
public final class RestartingGame {
    private RestartingGame() {}

    public static void main(String[] args) throws Exception {
        FramesGame.main(args);
        FutureTask<Void> again = new FutureTask<>(() -> {
            FramesGame.main(args);
            return null;
        });
        new Thread(again).start();
        again.get();
    }
}
