package io.github.gpa4j.agent.internal.shared.control;

import io.github.gpa4j.GpaException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The command's end. */
public final class ControlClient {
    private static final long PATIENCE_SECONDS = 30;
    private static final Pattern SEPARATOR = Pattern.compile("[,\\s]+");

    private ControlClient() {}

    /**
     * Sends a request to a game, named by its own process id or by that of whatever launched it.
     *
     * @return the agent's answer
     * @throws IllegalArgumentException if no one profiled game goes with the id
     * @throws GpaException if the agent refuses
     */
    public static String send(long pid, ControlAction action) throws IOException {
        return send(pid, action, List.of());
    }

    /**
     * Likewise, with the counters that {@link ControlAction#COUNTERS} needs.
     *
     * @param lists names or patterns, with commas or spaces between them
     */
    public static String send(long pid, ControlAction action, List<String> lists) throws IOException {
        String request = request(action, lists);
        long game = gameOf(pid);
        String answer = exchange(game, request);
        if (answer.startsWith(ControlServer.DONE)) {
            return answer.substring(ControlServer.DONE.length());
        }
        throw new GpaException(
                answer.startsWith(ControlServer.REFUSED)
                        ? answer.substring(ControlServer.REFUSED.length())
                        : "Process " + game + " ended before it answered.");
    }

    private static String request(ControlAction action, List<String> lists) {
        List<String> counters = lists.stream()
                .flatMap(SEPARATOR::splitAsStream)
                .filter(name -> !name.isEmpty())
                .toList();
        if (counters.isEmpty() == (action == ControlAction.COUNTERS)) {
            throw new IllegalArgumentException(
                    counters.isEmpty()
                            ? "Name the counters to read, such as GPUTime,TexUnitBusy."
                            : "Only the action 'counters' takes names.");
        }
        String request =
                Stream.concat(Stream.of(action.request()), counters.stream()).collect(Collectors.joining("\n"));
        if (request.getBytes(StandardCharsets.UTF_8).length > ControlServer.MAX_REQUEST_LENGTH) {
            throw new IllegalArgumentException("That list of counters is too long. Name several at once with *.");
        }
        return request;
    }

    static String exchange(long game, String request) throws IOException {
        try (SocketChannel channel = SocketChannel.open(UnixDomainSocketAddress.of(PrivateFolder.socketOf(game)))) {
            // A blocking channel has no timeout of its own, and a game may be stopped in a debugger.
            CompletableFuture.delayedExecutor(PATIENCE_SECONDS, TimeUnit.SECONDS)
                    .execute(() -> giveUp(channel));
            Channels.newOutputStream(channel).write(request.getBytes(StandardCharsets.UTF_8));
            channel.shutdownOutput();
            return new String(Channels.newInputStream(channel).readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException failure) {
            throw new IOException(
                    "The agent in process " + game + " does not answer (" + failure + "). Is the game suspended?",
                    failure);
        }
    }

    private static void giveUp(SocketChannel channel) {
        try {
            channel.close();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static long gameOf(long pid) throws IOException {
        ProcessHandle process = ProcessHandle.of(pid)
                .filter(found -> pid > 0)
                .orElseThrow(() -> new IllegalArgumentException(
                        "There is no process " + pid + ". The agent's start-up line gives the game's process id."));
        if (Files.exists(PrivateFolder.socketOf(pid))) {
            return pid;
        }
        List<Long> games = new ArrayList<>();
        for (ProcessHandle descendant : process.descendants().toList()) {
            if (Files.exists(PrivateFolder.socketOf(descendant.pid()))) {
                games.add(descendant.pid());
            }
        }
        if (games.size() == 1) {
            return games.get(0);
        }
        throw new IllegalArgumentException(
                games.isEmpty()
                        ? "Process " + pid + " is not being profiled. Start the game as this user with 'gpa run' or"
                                + " -javaagent, and wait for the agent's start-up line. If it is, that line"
                                + " says why it cannot be controlled."
                        : "Process " + pid + " started several profiled games; name one of " + games + ".");
    }
}
