package io.github.gpa4j.cli.view;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.cli.CommandRun;
import io.github.gpa4j.report.internal.shared.LiveReport;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ViewServerTest {
    @TempDir
    private static Path folder;

    private static Path file;
    private static LiveReport report;
    private static ViewServer server;
    private static String root;
    private static String host;

    @BeforeAll
    static void serve() throws IOException {
        file = Files.writeString(folder.resolve("game.gpa"), "{\"format\":\"gpa4j-recording\",\"version\":1}\n");
        report = LiveReport.of(file);
        server = ViewServer.start(report, 0);
        root = server.address().getPath();
        host = server.address().getAuthority();
    }

    @AfterAll
    static void stop() {
        server.close();
        report.close();
    }

    /** The JDK's client does not let a test choose the Host header. */
    private static String send(String request, String... headers) throws IOException {
        URI address = server.address();
        try (Socket socket = new Socket(address.getHost(), address.getPort())) {
            String text = request + " HTTP/1.1\r\n" + String.join("\r\n", headers) + "\r\nConnection: close\r\n\r\n";
            socket.getOutputStream().write(text.getBytes(StandardCharsets.UTF_8));
            return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    @Test
    void thePageIsServedOnLoopbackUnderATokenThatIsNewEachTime() throws IOException {
        assertThat(server.address().toString()).matches("http://127\\.0\\.0\\.1:\\d+/[0-9a-f]{32}/");
        assertThat(send("GET " + root, "Host: " + host))
                .startsWith("HTTP/1.1 200")
                .contains("<!DOCTYPE html>", "frame-ancestors 'none'");
        assertThat(send("GET " + root + "update", "Host: localhost:8000")).startsWith("HTTP/1.1 200");
        assertThat(new RequestGuard().root()).isNotEqualTo(root);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/", "/update", "/report", "/00000000000000000000000000000000/update"})
    void aRequestWithoutTheTokenIsRefused(String path) throws IOException {
        assertThat(send("GET " + path, "Host: " + host))
                .startsWith("HTTP/1.1 403")
                .contains("the whole address that gpa printed")
                .doesNotContain(root);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Host: game.example", "Host: 127.0.0.1.example", "Host: localhost.example:80", "Accept: *"})
    void aRequestUnderAForeignHostNameIsRefused(String header) throws IOException {
        assertThat(send("GET " + root + "update", header))
                .startsWith("HTTP/1.1 403")
                .contains("only as 127.0.0.1");
    }

    @Test
    void onlyAPostFromThePageItselfReachesForTheGame() throws IOException {
        String pause = root + "control/pause";

        assertThat(send("GET " + pause, "Host: " + host)).startsWith("HTTP/1.1 404");
        assertThat(send("POST " + pause, "Host: " + host)).startsWith("HTTP/1.1 403");
        assertThat(send("POST " + pause, "Host: " + host, "Origin: http://game.example"))
                .startsWith("HTTP/1.1 403");
        assertThat(send("POST " + pause, "Host: " + host, "Origin: http://" + host))
                .endsWith("The game is not running on this machine.");
    }

    @Test
    void aPortInUseIsRefusedBeforeAnyGameStarts() {
        int port = server.address().getPort();

        assertRefused(CommandRun.of("view", "--port", port, file), "Cannot listen on port " + port);
        assertRefused(CommandRun.of("run", "--view", "--port", port, "no-such-game"), "Cannot listen on port " + port);
    }

    @Test
    void badArgumentsAreRefusedWithTheirFix() throws IOException {
        Path foreign = Files.writeString(folder.resolve("notes.gpa"), "some notes\n");

        assertRefused(CommandRun.of("view", folder.resolve("absent.gpa")), "does not exist");
        assertRefused(CommandRun.of("view", foreign), "is not a gpa4j recording");
        assertRefused(CommandRun.of("view", "--port", 70_000, file), "from 1 to 65535");
        assertRefused(CommandRun.of("run", "--port", 8000, "game"), "Add --view");
        assertRefused(CommandRun.of("run", "--view", "--out", "game-%p.gpa", "game"), "Leave %p out");
        assertRefused(CommandRun.of("control", 1, "counters"), "Name the counters");
        assertRefused(CommandRun.of("control", 1, "pause", "GPUTime"), "Only the action 'counters'");
    }

    private static void assertRefused(CommandRun run, String reason) {
        assertThat(run.err()).contains(reason);
        assertThat(run.status()).isEqualTo(2);
    }
}
