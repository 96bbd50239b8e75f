package io.github.gpa4j.cli.view;

import com.code_intelligence.jazzer.api.BugDetectors;
import io.github.gpa4j.fuzz.Checks;
import io.github.gpa4j.report.internal.shared.LiveReport;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Asks a live page's server in this process. The JDK parses HTTP, so only what we read of a request varies. */
public final class ViewRequestTarget {
    /** It has ended, so no button reaches a game. */
    private static final String RECORDING = """
            {"format":"gpa4j-recording","version":1}
            {"type":"frame","index":0,"start":0,"duration":9,"gpu":8,"samples":[],"runs":[]}
            {"type":"end"}
            """;

    private static final URI PAGE = start();
    private static final HttpClient CLIENT = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    private ViewRequestTarget() {}

    /** Tries one input, whose lines are the method, the path after the token, the query, the origin and the body. */
    public static void fuzzerTestOneInput(byte[] bytes) throws IOException, InterruptedException {
        List<String> parts = List.of(new String(bytes, StandardCharsets.UTF_8).split("\n", 5));
        if (parts.size() < 5 || parts.get(1).equals("wait")) {
            return;
        }
        String method = parts.get(0);
        // To the JDK's client "Head" is HEAD, though not to HTTP, so it would leave the answer's body unread.
        if (method.equalsIgnoreCase("HEAD") && !method.equals("HEAD")) {
            return;
        }
        boolean own = parts.get(3).equals("own");
        HttpRequest.Builder request;
        try {
            request = HttpRequest.newBuilder(
                            new URI("http", PAGE.getAuthority(), PAGE.getPath() + parts.get(1), parts.get(2), null))
                    .method(method, HttpRequest.BodyPublishers.ofString(parts.get(4)));
            if (!parts.get(3).isEmpty()) {
                request.header("Origin", own ? "http://" + PAGE.getAuthority() : "http://site" + parts.get(3));
            }
        } catch (URISyntaxException | IllegalArgumentException notHttp) {
            return;
        }
        HttpResponse<String> answer = CLIENT.send(request.build(), HttpResponse.BodyHandlers.ofString());
        boolean allowed = own || (parts.get(3).isEmpty() && method.equals("GET"));
        int status = answer.statusCode();
        if (status >= HttpURLConnection.HTTP_INTERNAL_ERROR
                || allowed == (status == HttpURLConnection.HTTP_FORBIDDEN)) {
            throw new AssertionError("The answer was " + status + ": " + answer.body());
        }
    }

    private static URI start() {
        // Otherwise each answer waits 40 ms for an acknowledgement.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        try {
            LiveReport report = LiveReport.of(Checks.asFile(RECORDING.getBytes(StandardCharsets.UTF_8)));
            URI page = ViewServer.start(report, 0).address();
            // Jazzer takes every other connection for a fault. It may see this one by name.
            List<String> names = List.of(page.getHost(), "localhost");
            BugDetectors.allowNetworkConnections((host, port) -> names.contains(host) && port == page.getPort());
            return page;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
