package io.github.gpa4j.cli.view;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.github.gpa4j.GpaException;
import io.github.gpa4j.agent.internal.shared.control.ControlAction;
import io.github.gpa4j.agent.internal.shared.control.ControlClient;
import io.github.gpa4j.internal.shared.capture.Values;
import io.github.gpa4j.report.internal.shared.LiveReport;
import io.github.gpa4j.report.internal.shared.calls.AgentStatus;
import java.io.IOException;
import java.net.BindException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Serves a {@link LiveReport} on loopback, and passes its buttons on to the game as {@code gpa control} would. */
final class ViewServer implements AutoCloseable {
    private static final int THREADS = 8;
    private static final long VIEWER_PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(3);
    private static final int MAX_BODY_BYTES = 8192;
    private static final Pattern FRAMES = Pattern.compile("frames/(\\d{1,9})/(\\d{1,18})");

    static {
        // In seconds. Otherwise a browser that falls asleep in a request keeps a thread for good.
        System.setProperty("sun.net.httpserver.maxReqTime", "30");
        System.setProperty("sun.net.httpserver.maxRspTime", "600");
    }

    private final LiveReport report;
    private final HttpServer server;
    private final RequestGuard guard = new RequestGuard();
    private final ExecutorService threads = Executors.newFixedThreadPool(THREADS);
    private final AtomicInteger answering = new AtomicInteger();
    private volatile long answeredNanos = System.nanoTime() - VIEWER_PATIENCE_NANOS;

    private ViewServer(LiveReport report, HttpServer server) {
        this.report = report;
        this.server = server;
    }

    /** Listens on a port, or with 0 on any that is free. */
    static ViewServer start(LiveReport report, int port) throws IOException {
        try {
            InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
            ViewServer view = new ViewServer(report, HttpServer.create(new InetSocketAddress(loopback, port), 0));
            view.server.createContext("/", view::handle);
            view.server.setExecutor(view.threads);
            view.server.start();
            return view;
        } catch (BindException refused) {
            throw new IOException(
                    "Cannot listen on port " + port + " (" + refused.getMessage()
                            + "). Name another, or leave out --port to get a free one.",
                    refused);
        }
    }

    URI address() {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + guard.root());
    }

    /** Returns whether a page has asked for something just now. */
    boolean hasViewer() {
        return answering.get() > 0 || System.nanoTime() - answeredNanos < VIEWER_PATIENCE_NANOS;
    }

    private void handle(HttpExchange request) throws IOException {
        try (request) {
            Optional<String> refusal = guard.refusal(request);
            if (refusal.isPresent()) {
                Answer.text(HttpURLConnection.HTTP_FORBIDDEN, refusal.orElseThrow())
                        .sendTo(request);
                return;
            }
            answering.incrementAndGet();
            try {
                answer(request).sendTo(request);
            } finally {
                answeredNanos = System.nanoTime();
                answering.decrementAndGet();
            }
        }
    }

    private Answer answer(HttpExchange request) {
        String path =
                request.getRequestURI().getRawPath().substring(guard.root().length());
        try {
            return switch (request.getRequestMethod()) {
                case "GET" -> get(path, request.getRequestURI().getRawQuery());
                case "POST" -> post(path, request.getRequestBody().readNBytes(MAX_BODY_BYTES + 1));
                default -> Answer.NOT_FOUND;
            };
        } catch (IllegalArgumentException | GpaException | IOException refused) {
            return Answer.text(HttpURLConnection.HTTP_CONFLICT, String.valueOf(refused.getMessage()));
        } catch (RuntimeException | OutOfMemoryError fault) {
            return Answer.text(HttpURLConnection.HTTP_INTERNAL_ERROR, "gpa failed: " + fault);
        }
    }

    private Answer get(String path, @Nullable String query) throws IOException {
        Matcher frames = FRAMES.matcher(path);
        if (frames.matches()) {
            return Answer.json(report.framesUntil(Integer.parseInt(frames.group(1)), Long.parseLong(frames.group(2))));
        }
        return switch (path) {
            case "" -> Answer.html(LiveReport.page());
            case "update" -> Answer.json(report.update(Objects.requireNonNullElse(query, "")));
            case "state" -> Answer.json(report.state(Objects.requireNonNullElse(query, "")));
            case "wait" -> {
                // A hidden page asks for this in place of setting a timer.
                LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1));
                yield Answer.text(HttpURLConnection.HTTP_OK, "");
            }
            case "report" -> Answer.html(report.storedPage());
            default -> Answer.NOT_FOUND;
        };
    }

    private Answer post(String path, byte[] body) throws IOException {
        Optional<ControlAction> action = Stream.of(ControlAction.values())
                .filter(known -> path.equals("control/" + Values.word(known)))
                .findFirst();
        if (action.isEmpty()) {
            return Answer.NOT_FOUND;
        }
        if (body.length > MAX_BODY_BYTES) {
            throw new IllegalArgumentException("That is too much text. Name several counters at once with *.");
        }
        AgentStatus game = report.game()
                .orElseThrow(() -> new IllegalArgumentException("The game is not running on this machine."));
        List<String> names = List.of(new String(body, StandardCharsets.UTF_8));
        return Answer.text(HttpURLConnection.HTTP_OK, ControlClient.send(game.process(), action.orElseThrow(), names));
    }

    /** Lets an answer that is on its way arrive, and stops. */
    @Override
    public void close() {
        server.stop(answering.get() > 0 ? 1 : 0);
        threads.shutdownNow();
    }

    private record Answer(int status, String type, String body) {
        static final Answer NOT_FOUND = text(HttpURLConnection.HTTP_NOT_FOUND, "There is nothing of that name here.");

        static Answer text(int status, String text) {
            return new Answer(status, "text/plain", text);
        }

        static Answer html(String page) {
            return new Answer(HttpURLConnection.HTTP_OK, "text/html", page);
        }

        static Answer json(String json) {
            return new Answer(HttpURLConnection.HTTP_OK, "application/json", json);
        }

        void sendTo(HttpExchange request) throws IOException {
            Headers headers = request.getResponseHeaders();
            headers.set("Content-Type", type + "; charset=utf-8");
            headers.set("X-Content-Type-Options", "nosniff");
            headers.set("Cache-Control", "no-store");
            headers.set("Referrer-Policy", "same-origin");
            headers.set("Content-Security-Policy", "frame-ancestors 'none'");
            byte[] bytes =
                    request.getRequestMethod().equals("HEAD") ? new byte[0] : body.getBytes(StandardCharsets.UTF_8);
            request.sendResponseHeaders(status, bytes.length == 0 ? -1 : bytes.length);
            request.getResponseBody().write(bytes);
        }
    }
}
