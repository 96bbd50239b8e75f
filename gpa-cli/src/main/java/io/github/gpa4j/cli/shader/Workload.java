package io.github.gpa4j.cli.shader;

import static org.lwjgl.opengl.GL11C.GL_BLEND;
import static org.lwjgl.opengl.GL11C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL11C.GL_FALSE;
import static org.lwjgl.opengl.GL11C.GL_ONE;
import static org.lwjgl.opengl.GL11C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL11C.glBlendFunc;
import static org.lwjgl.opengl.GL11C.glClear;
import static org.lwjgl.opengl.GL11C.glDisable;
import static org.lwjgl.opengl.GL11C.glDrawArrays;
import static org.lwjgl.opengl.GL11C.glEnable;
import static org.lwjgl.opengl.GL15C.GL_QUERY_RESULT;
import static org.lwjgl.opengl.GL15C.glBeginQuery;
import static org.lwjgl.opengl.GL15C.glDeleteQueries;
import static org.lwjgl.opengl.GL15C.glEndQuery;
import static org.lwjgl.opengl.GL15C.glGenQueries;
import static org.lwjgl.opengl.GL15C.glGetQueryObjecti;
import static org.lwjgl.opengl.GL20C.glGetProgramiv;
import static org.lwjgl.opengl.GL30C.glBindVertexArray;
import static org.lwjgl.opengl.GL30C.glGetIntegeri;
import static org.lwjgl.opengl.GL33C.GL_ANY_SAMPLES_PASSED;
import static org.lwjgl.opengl.GL42C.GL_SHADER_IMAGE_ACCESS_BARRIER_BIT;
import static org.lwjgl.opengl.GL42C.glMemoryBarrier;
import static org.lwjgl.opengl.GL43C.GL_COMPUTE_WORK_GROUP_SIZE;
import static org.lwjgl.opengl.GL43C.GL_MAX_COMPUTE_WORK_GROUP_COUNT;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BARRIER_BIT;
import static org.lwjgl.opengl.GL43C.glDispatchCompute;

import io.github.gpa4j.cli.gl.GlObjects;
import io.github.gpa4j.cli.gl.Picture;
import io.github.gpa4j.cli.gl.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A program with its inputs, ready to run at one size. A run is one draw or one dispatch. */
final class Workload implements Runnable {
    private final ShaderProgram program;
    private final Canvas canvas;
    private final ShaderInputs bindings;
    private final boolean compute;
    private final int vertexArray;
    private final Size groups;
    private boolean drewNothing;

    Workload(ShaderProgram program, Inputs inputs, Canvas canvas) {
        this.program = program;
        this.canvas = canvas;
        compute = program.kind() == ShaderKind.COMPUTE;
        canvas.switchTo(null);
        bindings = new ShaderInputs(program, inputs, canvas.size(), canvas.objects());
        vertexArray = compute ? 0 : Triangle.vertexArray(program, canvas.objects());
        groups = compute ? groups() : canvas.size();
        bind();
        GlObjects.checkErrors("setting up " + program.file().path());
    }

    @Override
    public void run() {
        if (canvas.switchTo(this)) {
            bind();
        }
        submit();
    }

    /** Runs once on a blank image, and returns the result if it is a picture. */
    Optional<Picture> render() {
        canvas.switchTo(null);
        bind();
        Optional<Picture> picture = compute ? dispatchOnce() : Optional.of(drawOnce());
        GlObjects.checkErrors("running " + program.file().path());
        return picture;
    }

    /** Returns the warnings about the inputs, and about what {@link #render} found. */
    List<String> warnings() {
        List<String> warnings = new ArrayList<>(bindings.warnings());
        if (drewNothing) {
            warnings.add(program.file().path()
                    + ": no pixel was drawn. The shader discards them all, or its triangle is off the image.");
        }
        return warnings;
    }

    private Optional<Picture> dispatchOnce() {
        submit();
        return bindings.textures().hasOutput() ? Optional.of(bindings.textures().readOutput()) : Optional.empty();
    }

    private Picture drawOnce() {
        glDisable(GL_BLEND);
        glClear(GL_COLOR_BUFFER_BIT);
        int query = glGenQueries();
        glBeginQuery(GL_ANY_SAMPLES_PASSED, query);
        submit();
        glEndQuery(GL_ANY_SAMPLES_PASSED);
        drewNothing = glGetQueryObjecti(query, GL_QUERY_RESULT) == GL_FALSE;
        glDeleteQueries(query);
        return canvas.target().read();
    }

    private void bind() {
        if (!compute) {
            canvas.target().bind();
            glBindVertexArray(vertexArray);
            // Tilers and llvmpipe skip an opaque draw that a later one covers, which would be all repeats but the last.
            glEnable(GL_BLEND);
            glBlendFunc(GL_ONE, GL_ONE);
        }
        bindings.bind();
    }

    private void submit() {
        if (compute) {
            glDispatchCompute(groups.width(), groups.height(), 1);
            // Without it repeats would overlap, and a dispatch would seem quicker than it can be.
            glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT | GL_SHADER_STORAGE_BARRIER_BIT);
        } else {
            glDrawArrays(GL_TRIANGLES, 0, 3);
        }
    }

    private Size groups() {
        int[] local = new int[3];
        glGetProgramiv(program.id(), GL_COMPUTE_WORK_GROUP_SIZE, local);
        Size size = canvas.size();
        Size count = new Size((size.width() + local[0] - 1) / local[0], (size.height() + local[1] - 1) / local[1]);
        if (count.width() > glGetIntegeri(GL_MAX_COMPUTE_WORK_GROUP_COUNT, 0)
                || count.height() > glGetIntegeri(GL_MAX_COMPUTE_WORK_GROUP_COUNT, 1)) {
            throw new IllegalArgumentException(program.file().path() + ": " + size + " needs " + count
                    + " work groups, which is more than this GPU can dispatch. Give a smaller --size.");
        }
        return count;
    }
}
