package io.github.gpa4j.gl.internal.overlay;

import io.github.gpa4j.GpaException;
import io.github.gpa4j.gl.internal.CurrentContext;
import io.github.gpa4j.gl.internal.calls.ContextInfo;
import io.github.gpa4j.gl.internal.calls.DrawingCalls;
import java.util.List;

/** Draws the panel into one context's window, with one draw call. */
public final class Painter {
    static final int LINK_STATUS = 0x8B82;

    private static final int VERTEX_SHADER = 0x8B31;
    private static final int FRAGMENT_SHADER = 0x8B30;
    private static final int ARRAY_BUFFER = 0x8892;
    private static final int ARRAY_BUFFER_BINDING = 0x8894;
    private static final int DYNAMIC_DRAW = 0x88E8;
    private static final int FLOAT = 0x1406;
    private static final int UNSIGNED_BYTE = 0x1401;
    private static final int TRIANGLES = 4;
    private static final int VIEWPORT = 0x0BA2;
    private static final int CLIP_ORIGIN = 0x935C;
    private static final int UPPER_LEFT = 0x8CA2;

    private static final List<String> ATTRIBUTES = List.of("position", "columns", "rest", "colour");
    private static final String VERTEX = """
            attribute vec2 position;
            attribute vec4 columns;
            attribute vec4 rest;
            attribute vec4 colour;
            varying vec4 glyph;
            varying vec3 lastColumnAndPlace;
            varying vec3 tint;
            void main() {
                gl_Position = vec4(position, 0.0, 1.0);
                glyph = columns;
                lastColumnAndPlace = rest.xyz;
                tint = colour.rgb / 255.0;
            }
            """;

    /** It takes bits apart with floats, since the oldest versions of GLSL have no integer operators. */
    private static final String FRAGMENT = """
            varying vec4 glyph;
            varying vec3 lastColumnAndPlace;
            varying vec3 tint;
            void main() {
                vec2 pixel = clamp(floor(lastColumnAndPlace.yz), vec2(0.0), vec2(4.0, 7.0));
                vec4 chosen = vec4(equal(pixel.xxxx, vec4(0.0, 1.0, 2.0, 3.0)));
                float bits = floor((pixel.x < 4.0 ? dot(glyph, chosen) : lastColumnAndPlace.x) + 0.5);
                if (mod((bits + 0.5) / exp2(pixel.y), 2.0) < 1.0) discard;
                RESULT = vec4(tint, 1.0);
            }
            """;

    private final CurrentContext context;
    private final OverlayFigures frames;
    private final DrawingCalls gl;
    private final BorrowedState state;
    private final boolean hasClipControl;
    private final Quads quads = new Quads();
    private final Panel panel;
    private final int program;
    private final int buffer;
    private final int vertexArray;
    private int width;
    private int height;
    private boolean flipped;

    /**
     * Makes the GL objects on the current context.
     *
     * @throws GpaException if the context is too old
     * @throws IllegalStateException if there is none
     */
    public Painter(OverlayFigures frames) {
        this.frames = frames;
        context = CurrentContext.find();
        ContextInfo info = context.info();
        boolean capable = info.es
                ? info.es(30) || info.has("GL_OES_vertex_array_object")
                : info.desktop(30, "GL_ARB_vertex_array_object") && info.desktop(30, "GL_ARB_framebuffer_object");
        if (!capable) {
            throw new GpaException("it needs OpenGL 3.0 or OpenGL ES 3.0, or their vertex array and framebuffer"
                    + " objects as extensions, and this context is " + info.version);
        }
        gl = context.drawingCalls();
        state = new BorrowedState(gl, info);
        hasClipControl = info.desktop(45, "GL_ARB_clip_control");
        panel = new Panel(frames, quads);
        program = link(gl, info);
        buffer = gl.genBuffer();
        vertexArray = gl.genVertexArray();
        if (gl.getProgram(program, LINK_STATUS) == 0) {
            gl.deleteObjects(program, vertexArray, buffer);
            throw new GpaException("the driver does not accept its shaders");
        }
    }

    private static int link(DrawingCalls gl, ContextInfo info) {
        String vertex = VERTEX;
        String fragment = FRAGMENT.replace("RESULT", "gl_FragColor");
        String version = "#version 110\n";
        if (info.es) {
            version = "#version 100\n";
            fragment = "#ifdef GL_FRAGMENT_PRECISION_HIGH\nprecision highp float;\n#else\nprecision mediump float;\n"
                    + "#endif\n" + fragment;
        } else if (info.desktop(31)) {
            version = info.desktop(32) ? "#version 150\n" : "#version 140\n";
            vertex = VERTEX.replace("attribute", "in").replace("varying", "out");
            fragment = "out vec4 RESULT;\n" + FRAGMENT.replace("varying", "in");
        }
        int program = gl.createProgram();
        gl.attachSource(program, VERTEX_SHADER, version + vertex);
        gl.attachSource(program, FRAGMENT_SHADER, version + fragment);
        for (int location = 0; location < ATTRIBUTES.size(); location++) {
            gl.bindAttribLocation(program, location, ATTRIBUTES.get(location));
        }
        gl.linkProgram(program);
        return program;
    }

    /** Draws inside the current viewport. Does nothing while another context is current. */
    public void draw() {
        if (!context.isCurrent()) {
            return;
        }
        gl.getInteger(VIEWPORT);
        int viewportWidth = gl.answer(2);
        int viewportHeight = gl.answer(3);
        boolean upperLeft = hasClipControl && gl.getInteger(CLIP_ORIGIN) == UPPER_LEFT;
        int gamesBuffer = gl.getInteger(ARRAY_BUFFER_BINDING);
        if (viewportWidth == 0 || viewportHeight == 0 || !state.borrow()) {
            return;
        }
        gl.useProgram(program);
        gl.bindVertexArray(vertexArray);
        if (frames.takeChange() || viewportWidth != width || viewportHeight != height || upperLeft != flipped) {
            gl.bindBuffer(ARRAY_BUFFER, buffer);
            if (width == 0) {
                describeVertices();
            }
            width = viewportWidth;
            height = viewportHeight;
            flipped = upperLeft;
            panel.layOut(width, height, flipped);
            gl.bufferData(ARRAY_BUFFER, (long) quads.vertexCount() * Quads.VERTEX_BYTES, quads.address(), DYNAMIC_DRAW);
            gl.bindBuffer(ARRAY_BUFFER, gamesBuffer);
        }
        gl.drawArrays(TRIANGLES, 0, quads.vertexCount());
        state.giveBack();
    }

    /** Frees the GL objects. If their context is not current, they go when it does. */
    public void close() {
        if (context.isCurrent()) {
            gl.deleteObjects(program, vertexArray, buffer);
        }
    }

    private void describeVertices() {
        gl.attribute(0, 2, FLOAT, Quads.VERTEX_BYTES, 0);
        for (int location = 1; location < ATTRIBUTES.size(); location++) {
            gl.attribute(location, 4, UNSIGNED_BYTE, Quads.VERTEX_BYTES, 4 + 4 * location);
        }
    }
}
