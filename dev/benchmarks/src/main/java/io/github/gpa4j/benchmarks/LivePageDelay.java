package io.github.gpa4j.benchmarks;

import io.github.gpa4j.testkit.Browser;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11;

/**
 * Prints how long a slow frame takes from its end in a game to being painted on the live page in Chromium. It needs a
 * display, as {@code xvfb-run} gives. Run it from the repository's root, once {@code ./gpa} has been built.
 */
public final class LivePageDelay {
    private static final int SPIKES = 15;
    private static final Pattern ADDRESS = Pattern.compile("live page is at (\\S+)");
    private static final Pattern SPIKE = Pattern.compile("^spike (\\d+) ended (\\d+)");

    private LivePageDelay() {}

    public static void main(String[] args) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = List.of(
                "./gpa",
                "run",
                "--view",
                "--",
                java,
                "-cp",
                System.getProperty("java.class.path"),
                Game.class.getName());
        Process gpa = new ProcessBuilder(command).redirectErrorStream(true).start();
        double[] millis = new double[SPIKES];
        try (Browser browser = new Browser(Path.of("dev/benchmarks/target/browser-" + gpa.pid()));
                BufferedReader output = gpa.inputReader(StandardCharsets.UTF_8)) {
            browser.open(URI.create(next(output, ADDRESS).group(1)));
            browser.await("report?.frameCount > 100");
            for (int i = 0; i < SPIKES; i++) {
                gpa.getOutputStream().write('\n');
                gpa.getOutputStream().flush();
                Matcher spike = next(output, SPIKE);
                millis[i] = (double) (paintedAt(browser, spike.group(1)) - Long.parseLong(spike.group(2)));
                // An uneven pause, so that the spikes do not fall into step with the page's polling.
                Thread.sleep(500 + 37L * i);
            }
        } finally {
            gpa.destroy();
            gpa.waitFor();
        }
        Arrays.sort(millis);
        System.out.printf(
                Locale.ROOT,
                "From the game to the page, of %d slow frames: median %.0f ms, most %.0f ms (target 1,000 ms)%n",
                SPIKES,
                Median.of(millis),
                millis[SPIKES - 1]);
    }

    private static long paintedAt(Browser browser, String frame) throws Exception {
        return browser.evaluate("new Promise(done => { const look = () => points.at(-1).index >= " + frame
                        + " ? requestAnimationFrame(() => setTimeout(() => done(Date.now()))) : setTimeout(look, 5);"
                        + " look(); })")
                .asLong();
    }

    private static Matcher next(BufferedReader output, Pattern wanted) throws IOException {
        StringBuilder skipped = new StringBuilder();
        for (String line = output.readLine(); line != null; line = output.readLine()) {
            Matcher found = wanted.matcher(line);
            if (found.find()) {
                return found;
            }
            skipped.append(line).append('\n');
        }
        throw new IllegalStateException("The game ended:\n" + skipped);
    }

    /** Draws about 60 frames a second, and a slow one for each byte of its input. */
    public static final class Game {
        private Game() {}

        public static void main(String[] args) throws IOException, InterruptedException {
            GLFW.glfwInit();
            long window = GLFW.glfwCreateWindow(64, 64, "Game", 0, 0);
            GLFW.glfwMakeContextCurrent(window);
            GL.createCapabilities();
            for (long frame = 0; !GLFW.glfwWindowShouldClose(window); frame++) {
                boolean slow = System.in.available() > 0 && System.in.read() >= 0;
                GL11.glClear(GL11.GL_COLOR_BUFFER_BIT);
                Thread.sleep(slow ? 80 : 16);
                GLFW.glfwSwapBuffers(window);
                if (slow) {
                    System.out.println("spike " + frame + " ended " + System.currentTimeMillis());
                }
            }
        }
    }
}
