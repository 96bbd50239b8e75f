package io.github.gpa4j.cli.view;

import com.sun.net.httpserver.HttpExchange;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/** Keeps out other users of the machine, and other sites that are open in the user's browser. */
final class RequestGuard {
    private static final int TOKEN_BYTES = 16;

    /** Any other name may be a site's own, pointed at this machine. The port differs through an SSH tunnel. */
    private static final Pattern OWN_HOST = Pattern.compile("(127\\.0\\.0\\.1|(?i:localhost))(:\\d{1,5})?");

    private final String root;

    RequestGuard() {
        byte[] token = new byte[TOKEN_BYTES];
        new SecureRandom().nextBytes(token);
        root = "/" + HexFormat.of().formatHex(token) + "/";
    }

    /** Returns the path of the page, which holds the token. Every other path starts with it. */
    String root() {
        return root;
    }

    /** Returns why a request is refused, if it is. */
    Optional<String> refusal(HttpExchange request) {
        String host = Objects.requireNonNullElse(request.getRequestHeaders().getFirst("Host"), "");
        if (!OWN_HOST.matcher(host).matches()) {
            return Optional.of("This server answers only as 127.0.0.1 or localhost.");
        }
        if (!hasToken(Objects.requireNonNullElse(request.getRequestURI().getRawPath(), ""))) {
            return Optional.of("Open the whole address that gpa printed, with its last slash. It is new each time.");
        }
        String origin = request.getRequestHeaders().getFirst("Origin");
        boolean reads = request.getRequestMethod().equals("GET");
        if (origin == null ? !reads : !origin.equals("http://" + host)) {
            return Optional.of("Only the live page itself may ask for that. From a script, use gpa control.");
        }
        return Optional.empty();
    }

    /** Takes the same time however much of a guess is right. */
    private boolean hasToken(String path) {
        return MessageDigest.isEqual(
                root.getBytes(StandardCharsets.UTF_8),
                path.substring(0, Math.min(path.length(), root.length())).getBytes(StandardCharsets.UTF_8));
    }
}
