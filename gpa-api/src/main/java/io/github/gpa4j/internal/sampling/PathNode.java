package io.github.gpa4j.internal.sampling;

import io.github.gpa4j.Sample;
import io.github.gpa4j.internal.shared.text.Names;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One sample path. It is also the handle of the sample open at that path, since only one can be. */
public final class PathNode implements Sample {
    private final Consumer<PathNode> closer;
    private final @Nullable PathNode parent;
    private final String name;
    private final String path;
    private final int depth;
    private @Nullable Map<String, PathNode> children;
    private @Nullable Object attachment;

    // The node's number in the table that last met it, which spares that table a hash lookup.
    long tableStamp;
    int number;

    private PathNode(Consumer<PathNode> closer, @Nullable PathNode parent, String name) {
        this.closer = closer;
        this.parent = parent;
        this.name = name;
        path = parent == null || parent.parent == null ? name : parent.path + "/" + name;
        depth = parent == null ? 0 : parent.depth + 1;
    }

    /** Returns the node above all samples, whose descendants report being closed to the closer. */
    public static PathNode root(Consumer<PathNode> closer) {
        return new PathNode(closer, null, "");
    }

    /** Returns the child of this name, or null if none was added. */
    public @Nullable PathNode child(String childName) {
        return children == null ? null : children.get(childName);
    }

    /** Adds a child that {@link #child} did not find. */
    public PathNode add(String childName) {
        if (children == null) {
            children = new HashMap<>();
        }
        PathNode child = new PathNode(closer, this, childName);
        children.put(childName, child);
        return child;
    }

    /** Returns the node above; for the root, the root. */
    public PathNode parent() {
        return parent == null ? this : parent;
    }

    /** Returns whether this node is the other or lies above it. */
    public boolean encloses(PathNode other) {
        PathNode node = other;
        while (node.depth > depth) {
            node = node.parent();
        }
        return node == this;
    }

    /** Returns the sample's name. */
    public String name() {
        return name;
    }

    /** Returns the sample's path. */
    public String path() {
        return path;
    }

    /** Returns 1 for an outermost sample, and 0 for the root. */
    public int depth() {
        return depth;
    }

    /** Returns what the tree's owner keeps for this path, or null. */
    public @Nullable Object attachment() {
        return attachment;
    }

    /** Keeps something for this path, for as long as the tree lives. */
    public void attach(Object kept) {
        attachment = kept;
    }

    @Override
    public void close() {
        closer.accept(this);
    }

    @Override
    public String toString() {
        return Names.printable(path);
    }
}
