package io.github.gpa4j.agent.internal.gpu;

import io.github.gpa4j.report.internal.shared.heap.HeapBudget;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The paths that a context's debug groups are sampled under, within {@link HeapBudget#PATH_BYTES}. A name whose number
 * keeps changing, such as "Frame 17", becomes "Frame #"; once the room is used up, a new name becomes {@link #OTHERS}.
 * Thread-safe.
 */
public final class GroupPaths {
    public static final String OTHERS = "(other groups)";

    /** A numbered name is taken to be changing once new numbers have come in so many frames. */
    private static final int MAX_FRAMES_WITH_NEW_NUMBERS = 8;

    /** What a path takes besides its text, here and in the frame profiler. */
    private static final int NODE_BYTES = 400;

    private static final Pattern NUMBER = Pattern.compile("[0-9]+");

    private final Node root = new Node("", 0);
    private volatile int bytesLeft = HeapBudget.PATH_BYTES;

    /** One path. */
    public static final class Node {
        public final String name;
        private final int pathBytes;
        private final Map<String, Node> children = new ConcurrentHashMap<>(2);

        // For a name with its numbers masked: in how many frames it came with new ones, and the last of those.
        private int framesWithNewNumbers;
        private long lastFrame = -1;

        private Node(String name, int parentBytes) {
            this.name = name;
            pathBytes = parentBytes + HeapBudget.of(name);
        }
    }

    public Node root() {
        return root;
    }

    /** Returns the path for a group inside another, or null if there is no room for it. */
    public @Nullable Node child(Node parent, String name, long frame) {
        Node known = parent.children.get(name);
        return known != null || bytesLeft <= 0 ? known : newChild(parent, name, frame);
    }

    private synchronized Node newChild(Node parent, String name, long frame) {
        Node masked = add(parent, NUMBER.matcher(name).replaceAll("#"));
        if (masked.lastFrame != frame) {
            masked.lastFrame = frame;
            masked.framesWithNewNumbers = Math.min(masked.framesWithNewNumbers, MAX_FRAMES_WITH_NEW_NUMBERS) + 1;
        }
        return masked.framesWithNewNumbers > MAX_FRAMES_WITH_NEW_NUMBERS ? masked : add(parent, name);
    }

    private synchronized Node add(Node parent, String name) {
        Node node = parent.children.get(name);
        if (node == null) {
            node = new Node(name, parent.pathBytes);
            parent.children.put(name, node);
            bytesLeft -= NODE_BYTES + node.pathBytes;
        }
        return node;
    }
}
