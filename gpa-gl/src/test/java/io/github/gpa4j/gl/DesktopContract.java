package io.github.gpa4j.gl;

import io.github.gpa4j.Backend;
import io.github.gpa4j.testkit.BackendContract;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.lwjgl.opengl.GL11C;

/** The contract on desktop GL, where a unit of work is one draw of one triangle. */
abstract class DesktopContract extends BackendContract {
    @RegisterExtension
    static final DebugContext GL = new DebugContext();

    @Override
    protected Backend backend() {
        return GlBackend.current();
    }

    @Override
    protected void work(int units) {
        GL.triangles().draw(units);
    }

    @Override
    protected void swap() {
        GL11C.glFlush();
    }
}
