package io.github.gpa4j.testkit;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Headless Chromium, driven with real mouse events over its DevTools protocol. It needs jackson-databind. */
public final class Browser implements AutoCloseable, WebSocket.Listener {
    public static final int WIDTH = 1200;
    public static final int HEIGHT = 900;

    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Duration PATIENCE = Duration.ofMinutes(3);
    private static final List<String> FLAGS = List.of(
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--remote-debugging-port=0");

    /** Whatever the page logged, threw or fetched from outside its own address. */
    public final List<String> complaints = new CopyOnWriteArrayList<>();

    private final Map<Integer, CompletableFuture<JsonNode>> replies = new ConcurrentHashMap<>();
    private final StringBuilder message = new StringBuilder();
    private final Process process;
    private WebSocket socket;
    private volatile CompletableFuture<Void> loaded = new CompletableFuture<>();
    private @Nullable String session;
    private int calls;

    /** Starts it, with a folder for its files. */
    @SuppressWarnings("NullAway.Init") // Connecting sets the socket.
    public Browser(Path profile) throws Exception {
        List<String> command = new ArrayList<>(List.of(Needs.program("chromium").toString()));
        command.addAll(FLAGS);
        command.add("--user-data-dir=" + profile);
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        command.add("about:blank");
        ProcessBuilder builder = new ProcessBuilder(command);
        // A killed Chromium leaves its socket behind, so that goes into the folder that the test deletes.
        builder.environment().put("TMPDIR", Files.createDirectories(profile).toString());
        process = builder.redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            connect(profile.resolve("DevToolsActivePort"));
        } catch (Exception | AssertionError failure) {
            close();
            throw failure;
        }
    }

    private void connect(Path portFile) throws Exception {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!Files.exists(portFile) || Files.readAllLines(portFile).size() < 2) {
            require(process.isAlive() && System.nanoTime() < deadline, "Chromium did not start.");
            Thread.sleep(50);
        }
        List<String> address = Files.readAllLines(portFile);
        socket = HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(URI.create("ws://127.0.0.1:" + address.get(0) + address.get(1)), this)
                .get();
        JsonNode target =
                call("Target.createTarget", Map.of("url", "about:blank")).get("targetId");
        session = call("Target.attachToTarget", Map.of("targetId", target, "flatten", true))
                .get("sessionId")
                .asText();
        for (String domain : List.of("Page", "Runtime", "Log", "Network")) {
            call(domain + ".enable", Map.of());
        }
        resize(WIDTH, HEIGHT);
    }

    /** Sets the window's size. */
    public void resize(int width, int height) throws Exception {
        call(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    /** Opens a file. */
    public void open(Path page) throws Exception {
        open(page.toUri());
    }

    /** Opens an address. */
    public void open(URI page) throws Exception {
        loaded = new CompletableFuture<>();
        call("Page.navigate", Map.of("url", page.toString()));
        loaded.get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
        settle();
    }

    /** Returns what a script comes to, once any promise has been kept. */
    public JsonNode evaluate(String script) throws Exception {
        JsonNode reply =
                call("Runtime.evaluate", Map.of("expression", script, "returnByValue", true, "awaitPromise", true));
        require(!reply.has("exceptionDetails"), reply);
        return reply.at("/result/value");
    }

    /** Waits until a script's value is true. */
    public void await(String condition) throws Exception {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!evaluate("Boolean(" + condition + ")").asBoolean()) {
            if (System.nanoTime() - deadline > 0) {
                throw new AssertionError("Never true: " + condition + "\n" + complaints + "\n"
                        + evaluate("document.body.innerText").asText());
            }
            Thread.sleep(50);
        }
    }

    /** Waits until some element's text holds a phrase. */
    public void awaitText(String selector, String phrase) throws Exception {
        await("[...document.querySelectorAll(`" + selector + "`)].some(found => found.textContent.includes(`" + phrase
                + "`))");
    }

    /** Returns the text of each element. */
    public List<String> texts(String selector) throws Exception {
        return evaluate("[...document.querySelectorAll(`" + selector + "`)].map(found => found.textContent)")
                .valueStream()
                .map(JsonNode::asText)
                .toList();
    }

    /** Clicks the middle of an element. */
    public void click(String selector) throws Exception {
        drag(selector, 0.5, 0.5, 0.5);
    }

    /** Presses at one share of an element's width and lets go at another, at a share of its height. */
    public void drag(String selector, double from, double to, double height) throws Exception {
        JsonNode box = evaluate("{ const found = document.querySelector(`" + selector
                + "`); found.scrollIntoView({block: 'nearest'}); found.getBoundingClientRect().toJSON(); }");
        settle();
        double y = box.get("y").asDouble() + height * box.get("height").asDouble();
        mouse("mouseMoved", box, from, y);
        mouse("mousePressed", box, from, y);
        mouse("mouseMoved", box, to, y);
        mouse("mouseReleased", box, to, y);
        settle();
    }

    /** Chooses an option of a list. */
    public void choose(String selector, int option) throws Exception {
        evaluate("{ const found = document.querySelector(`" + selector + "`); found.selectedIndex = " + option
                + "; found.dispatchEvent(new Event('change')); }");
    }

    private void mouse(String type, JsonNode box, double share, double y) throws Exception {
        double x = box.get("x").asDouble() + share * box.get("width").asDouble();
        call("Input.dispatchMouseEvent", Map.of("type", type, "x", x, "y", y, "button", "left", "clickCount", 1));
    }

    private void settle() throws Exception {
        evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))");
    }

    /** Sends any command of the protocol. */
    public JsonNode call(String method, Map<String, Object> parameters) throws Exception {
        Map<String, Object> request = new HashMap<>(Map.of("id", ++calls, "method", method, "params", parameters));
        if (session != null) {
            request.put("sessionId", session);
        }
        CompletableFuture<JsonNode> pending = new CompletableFuture<>();
        replies.put(calls, pending);
        socket.sendText(JSON.writeValueAsString(request), true).get();
        JsonNode reply = pending.get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
        require(!reply.has("error"), reply);
        return reply.get("result");
    }

    /** The benchmarks use this class too, and have no library of assertions. */
    private static void require(boolean holds, Object otherwise) {
        if (!holds) {
            throw new AssertionError(otherwise);
        }
    }

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
        message.append(part);
        if (last) {
            try {
                receive(JSON.readTree(message.toString()));
            } catch (IOException malformed) {
                complaints.add(malformed.toString());
            }
            message.setLength(0);
        }
        from.request(1);
        return null;
    }

    private void receive(JsonNode received) {
        switch (received.path("method").asText()) {
            case "" ->
                Objects.requireNonNull(replies.remove(received.get("id").asInt()))
                        .complete(received);
            case "Page.loadEventFired" -> loaded.complete(null);
            case "Runtime.exceptionThrown", "Runtime.consoleAPICalled", "Log.entryAdded" ->
                complaints.add(received.toString());
            case "Network.requestWillBeSent" -> {
                String url = received.at("/params/request/url").asText();
                if (!url.startsWith("data:")
                        && !url.startsWith(received.at("/params/documentURL").asText())) {
                    complaints.add("fetched " + url);
                }
            }
            default -> {
                // The protocol tells of much else.
            }
        }
    }

    @Override
    public void close() {
        List<ProcessHandle> started = Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .toList();
        started.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
    }
}
