package io.github.gpa4j.internal.sampling;

import java.util.Arrays;

/** Numbers the sample paths of a frame or a session in the order they first ran, so parents come first. */
public final class SampleTable {
    /** The parent of an outermost sample, and the sample of a span outside all of them. */
    public static final int NONE = -1;

    private PathNode[] nodes = new PathNode[64];
    private String[] names = new String[64];
    private int[] parents = new int[64];
    private int size;
    private long stamp = 1;

    /** Empties the table. No other table of the same tree may have been given this stamp. */
    public void reset(long uniqueStamp) {
        stamp = uniqueStamp;
        size = 0;
    }

    /** Returns how many samples there are. */
    public int size() {
        return size;
    }

    /** Returns a sample's path. */
    public PathNode node(int sample) {
        return nodes[sample];
    }

    /** Returns an array that starts with the samples' names, for copying them at once. */
    public String[] names() {
        return names;
    }

    /** Returns a sample's parent, or {@link #NONE}. */
    public int parent(int sample) {
        return parents[sample];
    }

    /** Returns a path's number, adding it if it is new. Its parent must have been added. */
    int number(PathNode node) {
        if (node.tableStamp != stamp) {
            if (size == nodes.length) {
                nodes = Arrays.copyOf(nodes, 2 * size);
                names = Arrays.copyOf(names, 2 * size);
                parents = Arrays.copyOf(parents, 2 * size);
            }
            // Most frames repeat the last, and storing a reference costs the collector's write barrier.
            if (nodes[size] != node) {
                nodes[size] = node;
                names[size] = node.name();
            }
            parents[size] = node.depth() == 1 ? NONE : node.parent().number;
            node.tableStamp = stamp;
            node.number = size++;
        }
        return node.number;
    }
}
