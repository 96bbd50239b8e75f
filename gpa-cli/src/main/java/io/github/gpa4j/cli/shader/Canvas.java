package io.github.gpa4j.cli.shader;

import io.github.gpa4j.cli.gl.GlObjects;
import io.github.gpa4j.cli.gl.Size;
import io.github.gpa4j.cli.gl.Target;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the shaders of one run share at one size. Drawing into the same memory gives neither an advantage. */
final class Canvas implements AutoCloseable {
    private final Size size;
    private final GlObjects objects = new GlObjects();
    private @Nullable Target target;
    private @Nullable Workload bound;

    Canvas(Size size) {
        this.size = size;
    }

    Size size() {
        return size;
    }

    GlObjects objects() {
        return objects;
    }

    /** Made when first wanted, since a compute shader's size need not fit in an image. */
    Target target() {
        if (target == null) {
            target = objects.target(size, true, false);
        }
        return target;
    }

    /** Notes whose state GL holds from now on, if anyone's. Returns whether that is a change. */
    boolean switchTo(@Nullable Workload workload) {
        boolean change = !Objects.equals(bound, workload);
        bound = workload;
        return change;
    }

    @Override
    public void close() {
        objects.close();
    }
}
