package io.github.gpa4j;

import java.util.List;
import java.util.Optional;

/** Something that can be enabled. Immutable; its text is read from the definitions when first asked for. */
public interface Counter {
    /** Returns the name, in its defined letter case. */
    String name();

    /** Returns the unit of its values. */
    Unit unit();

    /** Returns the group it is listed under, such as {@code TextureUnit}. */
    String group();

    /** Returns what is and is not counted. */
    String summary();

    /** Returns advice on reading the value, or an empty string. */
    String reading();

    /** Returns when the value misleads, or an empty string. */
    String caveat();

    /** Returns the formula on this device. */
    String formula();

    /** Returns the raw counters that the formula reads, directly or through other counters. */
    List<String> inputs();

    /** Returns whether reading it slows the GPU. Hardware counters do: they drain the pipeline around each span. */
    boolean intrusive();

    /**
     * Returns the unit of the GPU whose load this counter gives as a share of its peak, such as "texture unit". A
     * pipeline stage has none: it counts as busy whenever it holds work, whatever that work waits for.
     */
    Optional<String> busyUnit();
}
