package io.github.gpa4j.agent.internal.shared.control;

import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiFunction;

/**
 * The game's end. Each connection carries one request, with a line for each argument, and gets a word of outcome and
 * then text.
 */
public final class ControlServer implements AutoCloseable {
    static final String DONE = "done\n";
    static final String REFUSED = "refused\n";
    static final int MAX_REQUEST_LENGTH = 8192;

    private final Path socket;
    private final ServerSocketChannel channel;
    private final BiFunction<ControlAction, List<String>, String> agent;

    private ControlServer(
            Path socket, ServerSocketChannel channel, BiFunction<ControlAction, List<String>, String> agent) {
        this.socket = socket;
        this.channel = channel;
        this.agent = agent;
    }

    /** Makes the socket. The agent refuses an action by throwing {@link IllegalStateException}. */
    public static ControlServer open(long pid, BiFunction<ControlAction, List<String>, String> agent)
            throws IOException {
        Path socket = PrivateFolder.socketOf(pid);
        // Left by a killed process that had the same id.
        Files.deleteIfExists(socket);
        ServerSocketChannel channel = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
        try {
            return new ControlServer(socket, channel.bind(UnixDomainSocketAddress.of(socket)), agent);
        } catch (IOException failure) {
            channel.close();
            throw failure;
        }
    }

    /** Answers requests until the server is closed. */
    public void serve() {
        while (channel.isOpen()) {
            try (SocketChannel client = channel.accept()) {
                byte[] request = Channels.newInputStream(client).readNBytes(MAX_REQUEST_LENGTH);
                String answer = answer(new String(request, StandardCharsets.UTF_8));
                Channels.newOutputStream(client).write(answer.getBytes(StandardCharsets.UTF_8));
            } catch (IOException clientGone) {
                // Should accepting itself keep failing, as it does without file descriptors, this must not spin.
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(100));
            }
        }
    }

    private String answer(String request) {
        List<String> lines = List.of(request.split("\n", -1));
        try {
            for (ControlAction action : ControlAction.values()) {
                if (action.request().equals(lines.get(0))) {
                    return DONE + agent.apply(action, lines.subList(1, lines.size()));
                }
            }
            return REFUSED + "The game's agent does not know this request. Use the gpa command of its version.";
        } catch (IllegalStateException refusal) {
            return REFUSED + refusal.getMessage();
        }
    }

    @Override
    public void close() {
        try (channel) {
            Files.deleteIfExists(socket);
        } catch (IOException leftBehind) {
            // Harmless: a client ignores the socket of a process that has ended.
        }
    }
}
