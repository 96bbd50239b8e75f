package io.github.gpa4j.agent.internal.gpu;

import io.github.gpa4j.Pass;
import io.github.gpa4j.Sampler;
import io.github.gpa4j.report.internal.shared.heap.HeapBudget;
import org.jspecify.annotations.Nullable;

/**
 * Turns a context's debug groups into samples, or its framebuffer changes for as long as it has shown no group.
 *
 * <p>The game's groups may span a swap or a change of context, and our samples may not. So the groups are kept apart
 * from the samples that are open, and samples are opened again when there is work for them.
 */
public final class GroupSamples {
    private static final String OUTSIDE_GROUPS = "(outside groups)";
    private static final String REST_OF_FRAME = "(rest of the frame)";
    private static final int MAX_DEPTH = 16;
    private static final int MAX_FRAMEBUFFER_NAMES = 1024;
    private static final int MAX_SPLITS = 8;

    private final GroupPaths paths = new GroupPaths();

    /** The open groups. The first that found no room is null, and stands for those inside it too. */
    private final GroupPaths.@Nullable Node[] groups = new GroupPaths.Node[MAX_DEPTH];

    private final @Nullable String[] framebufferNames = new String[MAX_FRAMEBUFFER_NAMES];
    private @Nullable Sampler sampler;
    private boolean hasGroups;
    private int depth;
    private int framebuffer;
    private int openGroups;
    private String fallbackName = "";
    private boolean fallbackOpen;
    private boolean workSinceSplit;
    private int splits;
    private int runs;
    private long frame;
    private boolean othersOpen;
    private boolean lumped;
    private boolean takesPasses;

    /** The pass whose sample is open inside all others, or an empty string. */
    private String pass = "";

    public void push(String name, boolean mayOpen) {
        hasGroups = true;
        if (depth < MAX_DEPTH) {
            GroupPaths.Node parent = depth == 0 ? paths.root() : groups[depth - 1];
            groups[depth] = parent == null ? null : paths.child(parent, name, frame);
        }
        depth++;
        if (mayOpen) {
            work();
        }
    }

    public void pop() {
        depth = Math.max(0, depth - 1);
        while (sampler != null && openGroups > depth) {
            end(sampler);
            openGroups--;
            othersOpen = false;
        }
    }

    /** Returns how many of the game's groups are open. */
    public int depth() {
        return depth;
    }

    /** GL binds the default framebuffer in place of a deleted one, and may give the name to another. */
    public void deleteFramebuffer(int name) {
        labelFramebuffer(name, "");
        if (name == framebuffer) {
            framebuffer = 0;
        }
    }

    public void bindFramebuffer(int name) {
        framebuffer = name;
    }

    public void labelFramebuffer(int name, String label) {
        if (name > 0 && name < MAX_FRAMEBUFFER_NAMES) {
            // Labels may change as freely as the names of groups do.
            GroupPaths.Node path = label.isBlank() ? null : paths.child(paths.root(), label, frame);
            framebufferNames[name] = path == null ? null : path.name;
        }
    }

    /** Opens the samples that the GPU work about to be submitted belongs in. */
    public void work() {
        if (sampler == null) {
            return;
        }
        workSinceSplit = true;
        if (runs >= HeapBudget.RUNS_PER_FRAME) {
            lumpTheRest(sampler);
            return;
        }
        if (fallbackOpen && (depth > 0 || (!hasGroups && !framebufferName().equals(fallbackName)))) {
            end(sampler);
            fallbackOpen = false;
        }
        if (depth == 0 && !fallbackOpen) {
            fallbackName = hasGroups ? OUTSIDE_GROUPS : framebufferName();
            begin(sampler, fallbackName);
            fallbackOpen = true;
            runs++;
        }
        while (!othersOpen && openGroups < Math.min(depth, MAX_DEPTH) && runs < HeapBudget.RUNS_PER_FRAME) {
            othersOpen = groups[openGroups] == null;
            lumped |= othersOpen;
            begin(sampler, groupName(openGroups++));
            runs++;
        }
    }

    /** Leaves further work to the groups that are open, and after those to one sample. */
    private void lumpTheRest(Sampler target) {
        lumped = true;
        if (openGroups == 0 && !(fallbackOpen && fallbackName.equals(REST_OF_FRAME))) {
            endAll();
            fallbackName = REST_OF_FRAME;
            begin(target, fallbackName);
            fallbackOpen = true;
        }
    }

    /** Returns the innermost open sample that a pass's sample may go into, or an empty string if there is none. */
    public String innermost() {
        if (!takesPasses) {
            return "";
        }
        return openGroups > 0 ? groupName(openGroups - 1) : fallbackOpen ? fallbackName : "";
    }

    public boolean isInPass(String name) {
        return name.equals(pass);
    }

    /** Opens a pass's sample. It ends at the next boundary of any other sample. */
    public void beginPass(String name) {
        if (sampler != null) {
            begin(sampler, name);
            pass = name;
        }
    }

    public void endPass() {
        if (sampler != null && !pass.isEmpty()) {
            sampler.endSample();
        }
        pass = "";
    }

    private void begin(Sampler target, String name) {
        endPass();
        target.beginSample(name);
    }

    private void end(Sampler target) {
        endPass();
        target.endSample();
    }

    /** Returns whether some group went without a sample of its own, for want of room. */
    public boolean lumped() {
        return lumped;
    }

    private String groupName(int level) {
        GroupPaths.Node group = groups[level];
        return group == null ? GroupPaths.OTHERS : group.name;
    }

    /**
     * Ends the innermost sample and begins it again, a few times a frame at most. Without that boundary, a thread that
     * blocks until the GPU has done its work leaves the same timestamps as one that kept the GPU waiting.
     */
    void split() {
        if (!pass.isEmpty()) {
            // The end of a pass is such a boundary too, and keeps the blocked time out of the pass.
            endPass();
            workSinceSplit = false;
        } else if (sampler != null && (fallbackOpen || openGroups > 0) && workSinceSplit && splits < MAX_SPLITS) {
            end(sampler);
            begin(sampler, openGroups > 0 ? groupName(openGroups - 1) : fallbackName);
            workSinceSplit = false;
            splits++;
        }
    }

    /** Ends every open sample, and leaves the game's groups as they are. */
    public void endAll() {
        for (int open = openGroups + (fallbackOpen ? 1 : 0); sampler != null && open > 0; open--) {
            end(sampler);
        }
        openGroups = 0;
        othersOpen = false;
        fallbackOpen = false;
    }

    /** Sets where samples go from now on; null for nowhere. Those still open are forgotten. */
    void sendTo(@Nullable Sampler target) {
        sampler = target;
        // A frame that is sampled draw by draw has its draws where the passes would be.
        takesPasses = target != null && !(target instanceof Pass);
        pass = "";
        splits = 0;
        runs = 0;
        frame++;
        othersOpen = false;
        openGroups = 0;
        fallbackOpen = false;
    }

    /** Returns the label or the number of the framebuffer that is drawn into. */
    public String framebufferName() {
        if (framebuffer == 0) {
            return "default framebuffer";
        }
        if (framebuffer < 0 || framebuffer >= MAX_FRAMEBUFFER_NAMES) {
            return "other framebuffers";
        }
        String name = framebufferNames[framebuffer];
        if (name == null) {
            name = "framebuffer " + framebuffer;
            framebufferNames[framebuffer] = name;
        }
        return name;
    }
}
