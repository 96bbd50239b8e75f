package io.github.gpa4j.vk;

import io.github.gpa4j.Sampler;
import org.lwjgl.PointerBuffer;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkRenderingInfo;

/**
 * Takes the samples of one command buffer, on whichever thread records it. No method throws or waits, and in steady
 * state none allocates. A sample ends in the buffer where it began.
 *
 * <p>Call {@link #began} and {@link #ending} for each recording. That is enough for samples around whole render passes
 * that are recorded inline. Vulkan limits where a query may stand, so for anything else tell the sampler of each
 * boundary: {@link #beforeBoundary} before the command, and the matching method after it.
 *
 * <table>
 * <caption>What to call after a command</caption>
 * <tr><td>{@code vkCmdBeginRenderPass}, {@code vkCmdNextSubpass}<td>{@link #beganSubpass}
 * <tr><td>{@code vkCmdBeginRendering}<td>{@link #beganRendering}
 * <tr><td>{@code vkCmdEndRenderPass}, {@code vkCmdEndRendering}<td>{@link #endedRenderPass}
 * <tr><td>{@code vkCmdExecuteCommands}<td>{@link #executed}
 * <tr><td>{@code vkCmdBeginQuery}, for statistics or occlusion<td>{@link #beganQuery}
 * <tr><td>{@code vkCmdEndQuery}, which needs no call before it<td>{@link #endedQuery}
 * </table>
 *
 * <p>{@code beforeBoundary} may be left out at both ends of an inline render pass with one subpass. Counts then take
 * in its clears and resolves, but are {@code MISSING} if a sample begins or ends inside it.
 */
public interface CommandSampler extends Sampler {
    /** Starts a recording, and forgets the last. Call it after {@code vkBeginCommandBuffer}, before any work. */
    void began(VkCommandBufferBeginInfo info);

    /** Like {@link #began(VkCommandBufferBeginInfo)}, for a secondary buffer in a subpass that has a view mask. */
    void began(VkCommandBufferBeginInfo info, int viewMask);

    /** Like {@link #began(VkCommandBufferBeginInfo)}, for a buffer that first resumes a suspended render pass. */
    void beganSuspended(VkCommandBufferBeginInfo info);

    /** Ends our queries ahead of a command that they must not span. */
    void beforeBoundary();

    /**
     * Notes that a subpass has begun.
     *
     * @param contents its {@code VkSubpassContents}
     * @param viewMask its view mask, or 0 without multiview
     */
    void beganSubpass(int contents, int viewMask);

    /** Notes that dynamic rendering has begun or resumed. */
    void beganRendering(VkRenderingInfo info);

    /** Notes that a render pass has ended or been suspended. */
    void endedRenderPass();

    /** Notes that secondary buffers were executed. Their samples go inside the one that is open here. */
    void executed(PointerBuffer secondaries);

    /** Notes that a query of the application's own is active. Counts are {@code MISSING} for as long as it is. */
    void beganQuery();

    /** Notes that a query of the application's own has ended. */
    void endedQuery();

    /** Ends the recording. Call it before {@code vkEndCommandBuffer}. A sample that is still open is suspect. */
    void ending();

    /** Forgets the recording, once the buffer or its pool has been reset. {@link #began} does this too. */
    void reset();
}
