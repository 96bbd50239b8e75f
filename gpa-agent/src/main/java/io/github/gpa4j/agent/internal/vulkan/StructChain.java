package io.github.gpa4j.agent.internal.vulkan;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memGetAddress;

import org.lwjgl.vulkan.VkBaseInStructure;

/** Searches the structures that extend another through {@code pNext}. */
final class StructChain {
    private StructChain() {}

    /** Returns the address of the extension with this {@code sType}, or 0 if the structure has none. */
    static long find(long struct, int type) {
        long at = next(struct);
        while (at != NULL && VkBaseInStructure.nsType(at) != type) {
            at = next(at);
        }
        return at;
    }

    static long next(long struct) {
        return memGetAddress(struct + VkBaseInStructure.PNEXT);
    }
}
