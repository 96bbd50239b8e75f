package io.github.gpa4j;

import java.util.OptionalLong;

/** What the driver said about GPU memory at one moment, in bytes. Immutable. Figures cover the whole device. */
public interface MemorySnapshot {
    /** Returns whether the driver gave any believable figure. */
    boolean available();

    /** Returns why there are no figures, or an empty string. */
    String reason();

    /** Returns one figure, if the driver gives it. */
    OptionalLong bytes(Figure figure);

    /** Returns whether the buffer, texture and renderbuffer pools are one memory, so that they must not be added. */
    boolean poolsShared();

    /** Returns the change since an earlier snapshot, for each figure that both have. A fall is negative. */
    MemorySnapshot minus(MemorySnapshot earlier);

    /** One amount of memory. Auxiliary memory is system memory that the GPU can reach. */
    enum Figure {
        /** Video memory on the card. */
        TOTAL,
        /** Video and auxiliary memory together. */
        TOTAL_WITH_AUXILIARY,
        /** Free video memory, each byte counted once. */
        FREE,
        /** Video memory in use, by any program. */
        USED,
        /** All that the driver has ever moved out to make room. */
        EVICTED,
        /** Free for buffers. */
        BUFFER_FREE,
        /** The largest free block for buffers. */
        BUFFER_LARGEST_BLOCK,
        /** Auxiliary memory free for buffers. */
        BUFFER_AUXILIARY_FREE,
        /** The largest free auxiliary block for buffers. */
        BUFFER_AUXILIARY_LARGEST_BLOCK,
        /** Free for textures. */
        TEXTURE_FREE,
        /** The largest free block for textures. */
        TEXTURE_LARGEST_BLOCK,
        /** Auxiliary memory free for textures. */
        TEXTURE_AUXILIARY_FREE,
        /** The largest free auxiliary block for textures. */
        TEXTURE_AUXILIARY_LARGEST_BLOCK,
        /** Free for renderbuffers. */
        RENDERBUFFER_FREE,
        /** The largest free block for renderbuffers. */
        RENDERBUFFER_LARGEST_BLOCK,
        /** Auxiliary memory free for renderbuffers. */
        RENDERBUFFER_AUXILIARY_FREE,
        /** The largest free auxiliary block for renderbuffers. */
        RENDERBUFFER_AUXILIARY_LARGEST_BLOCK
    }
}
