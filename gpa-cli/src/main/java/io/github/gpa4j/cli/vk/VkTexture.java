package io.github.gpa4j.cli.vk;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_COMPARE_OP_LESS_OR_EQUAL;
import static org.lwjgl.vulkan.VK10.VK_FILTER_LINEAR;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_D16_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_DEPTH_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_GENERAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_TYPE_2D;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_SAMPLED_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_STORAGE_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_2D;
import static org.lwjgl.vulkan.VK10.VK_LOD_CLAMP_NONE;
import static org.lwjgl.vulkan.VK10.VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_ADDRESS_MODE_REPEAT;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_MIPMAP_MODE_LINEAR;
import static org.lwjgl.vulkan.VK10.VK_SAMPLE_COUNT_1_BIT;
import static org.lwjgl.vulkan.VK10.vkBindImageMemory;
import static org.lwjgl.vulkan.VK10.vkCmdBlitImage;
import static org.lwjgl.vulkan.VK10.vkCmdCopyBufferToImage;
import static org.lwjgl.vulkan.VK10.vkCmdCopyImageToBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdPipelineBarrier;
import static org.lwjgl.vulkan.VK10.vkCreateImage;
import static org.lwjgl.vulkan.VK10.vkCreateImageView;
import static org.lwjgl.vulkan.VK10.vkCreateSampler;
import static org.lwjgl.vulkan.VK10.vkDestroyImage;
import static org.lwjgl.vulkan.VK10.vkDestroyImageView;
import static org.lwjgl.vulkan.VK10.vkDestroySampler;
import static org.lwjgl.vulkan.VK10.vkGetImageMemoryRequirements;

import io.github.gpa4j.cli.gl.Picture;
import io.github.gpa4j.cli.gl.Size;
import io.github.gpa4j.vk.internal.shared.HeadlessDevice;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferImageCopy;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkImageBlit;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageMemoryBarrier;
import org.lwjgl.vulkan.VkImageViewCreateInfo;
import org.lwjgl.vulkan.VkMemoryRequirements;
import org.lwjgl.vulkan.VkSamplerCreateInfo;

/** An image with a view and a sampler. It stays in the general layout, which suits every use. */
public final class VkTexture {
    static final int LAYOUT = VK_IMAGE_LAYOUT_GENERAL;

    private static final int COLOUR = VK_FORMAT_R8G8B8A8_UNORM;

    /** The one depth format that every device can both draw into and sample. */
    private static final int DEPTH = VK_FORMAT_D16_UNORM;

    private static final int COLOUR_USAGE =
            VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT;

    final Size size;
    final int format;
    final long view;
    final long sampler;
    private final VulkanDevice gpu;
    private final HeadlessDevice owner;
    private final int levels;
    private final long image;

    private VkTexture(VulkanDevice gpu, Size size, int format, int levels, int usage) {
        this.gpu = gpu;
        this.size = size;
        this.format = format;
        this.levels = levels;
        owner = gpu.owner;
        try (MemoryStack stack = stackPush()) {
            image = createImage(usage | VK_IMAGE_USAGE_SAMPLED_BIT, stack);
            view = createView(stack);
            sampler = createSampler(stack);
        }
    }

    /** Makes an 8-bit RGBA image to draw into. */
    public static VkTexture colour(VulkanDevice gpu, Size size) {
        return new VkTexture(gpu, size, COLOUR, 1, COLOUR_USAGE);
    }

    /** Makes a depth buffer, which is sampled by comparison. */
    public static VkTexture depth(VulkanDevice gpu, Size size) {
        return new VkTexture(gpu, size, DEPTH, 1, VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT);
    }

    /** Makes an 8-bit RGBA image for a compute shader to write. */
    public static VkTexture storage(VulkanDevice gpu, Size size) {
        return new VkTexture(gpu, size, COLOUR, 1, VK_IMAGE_USAGE_STORAGE_BIT);
    }

    /** Makes a texture that repeats, with mipmaps and trilinear filtering, from a square picture. */
    public static VkTexture of(VulkanDevice gpu, Picture picture) {
        int levels = Integer.SIZE - Integer.numberOfLeadingZeros(picture.size().width());
        VkTexture texture = new VkTexture(gpu, picture.size(), COLOUR, levels, COLOUR_USAGE);
        HostBuffer pixels = HostBuffer.of(gpu, picture.rgba().remaining());
        pixels.bytes().put(picture.rgba());
        gpu.submit((commands, unused) -> {
            vkCmdCopyBufferToImage(commands, pixels.handle(), texture.image, LAYOUT, texture.whole());
            texture.generateMipmaps(commands);
        });
        return texture;
    }

    /** Returns the colours, waiting for the GPU. */
    public Picture read() {
        Picture picture = new Picture(size);
        HostBuffer pixels = HostBuffer.of(gpu, picture.rgba().remaining());
        gpu.submit((commands, unused) -> {
            vkCmdCopyImageToBuffer(commands, image, LAYOUT, pixels.handle(), whole());
            VulkanDevice.barrier(commands);
        });
        picture.rgba().put(pixels.bytes());
        return picture;
    }

    boolean isDepth() {
        return format == DEPTH;
    }

    private int aspect() {
        return isDepth() ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
    }

    private VkBufferImageCopy.Buffer whole() {
        return VkBufferImageCopy.create(1)
                .imageSubresource(layers -> layers.set(aspect(), 0, 0, 1))
                .imageExtent(extent -> extent.set(size.width(), size.height(), 1));
    }

    private void generateMipmaps(VkCommandBuffer commands) {
        try (MemoryStack stack = stackPush()) {
            VkImageBlit.Buffer halving = VkImageBlit.calloc(1, stack);
            for (int level = 1; level < levels; level++) {
                int side = size.width() >> level;
                halving.srcSubresource().set(aspect(), level - 1, 0, 1);
                halving.srcOffsets(1).set(2 * side, 2 * side, 1);
                halving.dstSubresource().set(aspect(), level, 0, 1);
                halving.dstOffsets(1).set(side, side, 1);
                VulkanDevice.barrier(commands);
                vkCmdBlitImage(commands, image, LAYOUT, image, LAYOUT, halving, VK_FILTER_LINEAR);
            }
            VulkanDevice.barrier(commands);
        }
    }

    private long createImage(int usage, MemoryStack stack) {
        var info = VkImageCreateInfo.calloc(stack)
                .sType$Default()
                .imageType(VK_IMAGE_TYPE_2D)
                .format(format)
                .extent(extent -> extent.set(size.width(), size.height(), 1))
                .mipLevels(levels)
                .arrayLayers(1)
                .samples(VK_SAMPLE_COUNT_1_BIT)
                .usage(usage);
        long created = owner.create(
                "vkCreateImage",
                handle -> vkCreateImage(owner.device(), info, null, handle),
                made -> vkDestroyImage(owner.device(), made, null));
        VkMemoryRequirements needs = VkMemoryRequirements.calloc(stack);
        vkGetImageMemoryRequirements(owner.device(), created, needs);
        long memory = HostBuffer.allocate(owner, needs, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT);
        HeadlessDevice.check(vkBindImageMemory(owner.device(), created, memory, 0), "vkBindImageMemory");
        var barrier = VkImageMemoryBarrier.calloc(1, stack)
                .sType$Default()
                .image(created)
                .newLayout(LAYOUT)
                .subresourceRange(range -> range.set(aspect(), 0, levels, 0, 1));
        int all = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
        gpu.submit((commands, unused) -> vkCmdPipelineBarrier(commands, all, all, 0, null, null, barrier));
        return created;
    }

    private long createView(MemoryStack stack) {
        var info = VkImageViewCreateInfo.calloc(stack)
                .sType$Default()
                .image(image)
                .viewType(VK_IMAGE_VIEW_TYPE_2D)
                .format(format)
                .subresourceRange(range -> range.set(aspect(), 0, levels, 0, 1));
        return owner.create(
                "vkCreateImageView",
                handle -> vkCreateImageView(owner.device(), info, null, handle),
                made -> vkDestroyImageView(owner.device(), made, null));
    }

    private long createSampler(MemoryStack stack) {
        int wrap = levels > 1 ? VK_SAMPLER_ADDRESS_MODE_REPEAT : VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
        var info = VkSamplerCreateInfo.calloc(stack)
                .sType$Default()
                .magFilter(VK_FILTER_LINEAR)
                .minFilter(VK_FILTER_LINEAR)
                .mipmapMode(VK_SAMPLER_MIPMAP_MODE_LINEAR)
                .maxLod(VK_LOD_CLAMP_NONE)
                .addressModeU(wrap)
                .addressModeV(wrap)
                .compareEnable(isDepth())
                .compareOp(VK_COMPARE_OP_LESS_OR_EQUAL);
        return owner.create(
                "vkCreateSampler",
                handle -> vkCreateSampler(owner.device(), info, null, handle),
                made -> vkDestroySampler(owner.device(), made, null));
    }
}
