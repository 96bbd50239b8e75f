package io.github.gpa4j.agent.internal.vulkan;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_IMAGE_VIEW;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_RENDER_PASS;
import static org.lwjgl.vulkan.VK11.VK_STRUCTURE_TYPE_RENDER_PASS_MULTIVIEW_CREATE_INFO;

import io.github.gpa4j.agent.internal.gpu.GroupPaths;
import io.github.gpa4j.report.internal.shared.heap.HeapBudget;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkExtent2D;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkRenderPassCreateInfo;
import org.lwjgl.vulkan.VkRenderPassCreateInfo2;
import org.lwjgl.vulkan.VkRenderPassMultiviewCreateInfo;
import org.lwjgl.vulkan.VkRenderingAttachmentInfo;
import org.lwjgl.vulkan.VkRenderingInfo;
import org.lwjgl.vulkan.VkSubpassDescription2;

/** Names a device's render passes, and knows how many views their queries count. Thread-safe. */
final class RenderPasses {
    static final String OTHERS = "(other render passes)";

    private static final int MAX_SHAPES = 64;

    private final SampleNames names;
    private final HandleMap<Description> passes = new HandleMap<>(HeapBudget.RENDER_PASSES);
    private final HandleMap<String> viewNames = new HandleMap<>(HeapBudget.RENDER_PASSES);
    private final HandleMap<String> namesByShape = new HandleMap<>(MAX_SHAPES);
    private final AtomicInteger made = new AtomicInteger();

    /** One render pass object. */
    static final class Description {
        private final int[] viewMasks;
        private volatile String name;

        private Description(String name, int[] viewMasks) {
            this.name = name;
            this.viewMasks = viewMasks;
        }

        String name() {
            return name;
        }

        int viewMask(int subpass) {
            return subpass < viewMasks.length ? viewMasks[subpass] : 0;
        }
    }

    RenderPasses(SampleNames names) {
        this.names = names;
    }

    @Nullable
    Description get(long handle) {
        return passes.get(handle);
    }

    /** Adds the pass of a {@code VkRenderPassCreateInfo}. */
    void created(long handle, long info) {
        long multiview = StructChain.find(info, VK_STRUCTURE_TYPE_RENDER_PASS_MULTIVIEW_CREATE_INFO);
        boolean hasMasks = multiview != NULL && VkRenderPassMultiviewCreateInfo.nsubpassCount(multiview) > 0;
        int[] masks = new int[hasMasks ? VkRenderPassCreateInfo.nsubpassCount(info) : 0];
        Arrays.setAll(
                masks,
                i -> memGetInt(memGetAddress(multiview + VkRenderPassMultiviewCreateInfo.PVIEWMASKS)
                        + (long) i * Integer.BYTES));
        add(handle, masks);
    }

    /** Adds the pass of a {@code VkRenderPassCreateInfo2}. */
    void created2(long handle, long info) {
        long subpasses = memGetAddress(info + VkRenderPassCreateInfo2.PSUBPASSES);
        int[] masks = new int[VkRenderPassCreateInfo2.nsubpassCount(info)];
        Arrays.setAll(masks, i -> VkSubpassDescription2.nviewMask(subpasses + (long) i * VkSubpassDescription2.SIZEOF));
        add(handle, masks);
    }

    private void add(long handle, int[] viewMasks) {
        passes.put(handle, new Description(withinRoom("render pass " + made.incrementAndGet()), viewMasks));
    }

    void destroyed(long handle) {
        passes.remove(handle);
    }

    void viewDestroyed(long handle) {
        viewNames.remove(handle);
    }

    /** Takes note of the name that the game gives to an object of any type. */
    void named(int type, long handle, String name) {
        Description pass = type == VK_OBJECT_TYPE_RENDER_PASS ? passes.get(handle) : null;
        if (pass != null && !name.isBlank()) {
            pass.name = withinRoom(name);
        } else if (type == VK_OBJECT_TYPE_IMAGE_VIEW && !name.isBlank()) {
            viewNames.put(handle, name);
        }
    }

    /** Names a {@code VkRenderingInfo}, which has no object, after its first attachment or else after its shape. */
    String nameOfRendering(long info) {
        int colours = VkRenderingInfo.ncolorAttachmentCount(info);
        long depth = memGetAddress(info + VkRenderingInfo.PDEPTHATTACHMENT);
        long first = colours > 0 ? memGetAddress(info + VkRenderingInfo.PCOLORATTACHMENTS) : depth;
        String viewName = first == NULL ? null : viewNames.get(VkRenderingAttachmentInfo.nimageView(first));
        if (viewName != null) {
            return withinRoom(viewName);
        }
        long extent = info + VkRenderingInfo.RENDERAREA + VkRect2D.EXTENT;
        boolean hasDepth = depth != NULL && VkRenderingAttachmentInfo.nimageView(depth) != NULL;
        return nameOfShape(VkExtent2D.nwidth(extent), VkExtent2D.nheight(extent), colours, hasDepth);
    }

    private String nameOfShape(int width, int height, int colours, boolean depth) {
        long shape = (long) width << 40 | (long) height << 16 | (long) colours << 1 | (depth ? 1 : 0);
        String name = namesByShape.get(shape);
        if (name == null) {
            if (namesByShape.overflowed()) {
                // Dragging a window's edge makes sizes without end, and the last of them is the one that stays.
                namesByShape.clear();
            }
            String targets = colours == 0 ? "" : colours == 1 ? " color" : " " + colours + " colors";
            name = withinRoom("rendering " + width + "x" + height + targets + (depth ? " depth" : ""));
            namesByShape.put(shape, name);
        }
        return name;
    }

    private String withinRoom(String name) {
        GroupPaths.Node path = names.child(names.root(), name);
        return path == null ? OTHERS : path.name;
    }
}
