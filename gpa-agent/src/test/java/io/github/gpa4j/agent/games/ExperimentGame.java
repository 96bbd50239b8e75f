package io.github.gpa4j.agent.games;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL43;

/**
 * Draws the same picture in every frame, and prints each one's checksum. It fails on a GL error, or a draw that leaves
 * the state other than it was. Its state is far from GL's defaults, so that putting those back would show.
 */
public final class ExperimentGame {
    private static final int SIDE = 64;
    private static final int TERRAIN_VERTICES = 6000;

    /** Makes a pass outlast a scheduler's time slice, so that on a busy machine its rounds are slowed alike. */
    private static final int STEPS = 450;

    private static final int POSITION = 3;
    private static final int UNIT = 2;
    private static final int BLOCK = 5;

    private static final String NOISE = """
            float noise(float x, int steps) {
                for (int i = 0; i < steps; i++) x = sin(x * 3.1 + float(i));
                return x;
            }
            """;
    private static final String TERRAIN_VERTEX = "#version 120\nuniform int steps;\n" + NOISE
            + "void main() { gl_Position = vec4(0.001 * noise(gl_Vertex.x, steps) + gl_Vertex.xy, 0, 1); }";
    private static final String TERRAIN_FRAGMENT = "#version 120\nvoid main() { gl_FragColor = vec4(0, 1, 0, 1); }";

    /** It draws nothing unless its attribute, matrix, array and block all arrive. */
    private static final String WATER_VERTEX = """
            #version 330 core
            in vec2 position[1];
            uniform mat4 view;
            uniform float scales[3];
            layout(std140) uniform Camera { float zoom; };
            out vec2 uv;
            void main() { uv = position[0]; gl_Position = view * vec4(uv * scales[2] * zoom, 0, 1); }
            """;

    private static final String WATER_FRAGMENT = "#version 330 core\n" + NOISE + """
            uniform int steps;
            uniform sampler2D waves;
            in vec2 uv;
            out vec4 colour;
            void main() { colour = vec4(texture(waves, uv).rg, noise(uv.x + uv.y, steps), 0.5); }
            """;
    private static final String PARTICLES = "#version 430\nlayout(local_size_x = 64) in;\nuniform int steps;\n" + NOISE
            + "buffer Out { float x[]; }; void main() { x[0] = noise(float(gl_GlobalInvocationID.x), steps); }";

    private static final int[] STATE = {
        GL43.GL_CURRENT_PROGRAM,
        GL43.GL_ACTIVE_TEXTURE,
        GL43.GL_TEXTURE_BINDING_2D,
        GL43.GL_SCISSOR_TEST,
        GL43.GL_SCISSOR_BOX,
        GL43.GL_BLEND,
        GL43.GL_PIXEL_UNPACK_BUFFER_BINDING,
        GL43.GL_UNPACK_SKIP_ROWS
    };

    private final ByteBuffer pixels = BufferUtils.createByteBuffer(4 * SIDE * SIDE);
    private final int terrain = program(STEPS, GL43.GL_VERTEX_SHADER, TERRAIN_VERTEX, TERRAIN_FRAGMENT);
    private final int water = waterProgram(program(STEPS, GL43.GL_VERTEX_SHADER, WATER_VERTEX, WATER_FRAGMENT));

    private ExperimentGame() {
        float[] vertices = Arrays.copyOf(new float[] {-1, -1, 3, -1, -1, 3}, 2 * (3 + TERRAIN_VERTICES));
        for (int i = 6; i < vertices.length; i++) {
            // A few triangles of some pixels, and then many that are off the screen.
            vertices[i] = i < 60 ? new Random(1000L * i).nextFloat() : 2 + i;
        }
        GL43.glBufferData(GL43.GL_ARRAY_BUFFER, vertices, GL43.GL_STATIC_DRAW);
        GL43.glVertexAttribPointer(POSITION, 2, GL43.GL_FLOAT, false, 0, 0);
        GL43.glEnableVertexAttribArray(POSITION);

        byte[] texels = new byte[4 * 128 * 128];
        new Random(1).nextBytes(texels);
        ByteBuffer image =
                BufferUtils.createByteBuffer(texels.length).put(texels).flip();
        GL43.glActiveTexture(GL43.GL_TEXTURE0 + UNIT);
        GL43.glBindTexture(GL43.GL_TEXTURE_2D, GL43.glGenTextures());
        GL43.glTexImage2D(
                GL43.GL_TEXTURE_2D, 0, GL43.GL_RGBA8, 128, 128, 0, GL43.GL_RGBA, GL43.GL_UNSIGNED_BYTE, image);
        GL43.glGenerateMipmap(GL43.GL_TEXTURE_2D);
        GL43.glActiveTexture(GL43.GL_TEXTURE7);

        GL43.glBindBufferBase(GL43.GL_UNIFORM_BUFFER, BLOCK, GL43.glGenBuffers());
        GL43.glBufferData(GL43.GL_UNIFORM_BUFFER, new float[] {1, 0, 0, 0}, GL43.GL_STATIC_DRAW);
        GL43.glBindBuffer(GL43.GL_PIXEL_UNPACK_BUFFER, GL43.glGenBuffers());
        GL43.glPixelStorei(GL43.GL_UNPACK_SKIP_ROWS, 1000);
        GL43.glBlendFunc(GL43.GL_SRC_ALPHA, GL43.GL_ONE_MINUS_SRC_ALPHA);
        GL43.glEnablei(GL43.GL_BLEND, 2);
        GL43.glScissorIndexed(0, 1, 2, 60, 61);
        GL43.glScissorIndexed(1, 5, 6, 7, 8);
    }

    /** Takes the scene, {@code plain} or {@code awkward}, and the number of frames. */
    public static void main(String[] args) {
        try (Stage stage = new Stage()) {
            ExperimentGame game = new ExperimentGame();
            Runnable scene = args[0].equals("plain") ? game::drawPlain : game.awkwardScene();
            stage.play(Integer.parseInt(args[1]), frame -> {
                GL43.glClear(GL43.GL_COLOR_BUFFER_BIT);
                scene.run();
                GL43.glReadPixels(0, 0, SIDE, SIDE, GL43.GL_RGBA, GL43.GL_UNSIGNED_BYTE, game.pixels);
                CRC32 picture = new CRC32();
                picture.update(game.pixels.duplicate());
                System.out.println(picture.getValue());
                require(GL43.glGetError() == GL43.GL_NO_ERROR, "a GL error in frame " + frame);
            });
        }
    }

    private void drawPlain() {
        drawTerrain();
        drawWater();
    }

    private void drawTerrain() {
        GL43.glUseProgram(terrain);
        List<String> before = state();
        GL43.glDrawArrays(GL43.GL_TRIANGLES, 3, TERRAIN_VERTICES);
        requireState(before);
    }

    private void drawWater() {
        GL43.glUseProgram(water);
        GL43.glEnablei(GL43.GL_BLEND, 0);
        GL43.glEnablei(GL43.GL_SCISSOR_TEST, 0);
        GL43.glDisableClientState(GL43.GL_VERTEX_ARRAY);
        List<String> before = state();
        GL43.glDrawArrays(GL43.GL_TRIANGLES, 0, 3);
        requireState(before);
        GL43.glEnableClientState(GL43.GL_VERTEX_ARRAY);
        GL43.glDisablei(GL43.GL_SCISSOR_TEST, 0);
        GL43.glDisablei(GL43.GL_BLEND, 0);
    }

    private Runnable awkwardScene() {
        int cached = waterProgram(fromBinary(water));
        int particles = program(STEPS, GL43.GL_COMPUTE_SHADER, PARTICLES);
        int query = GL43.glGenQueries();
        GL43.glBindBufferBase(GL43.GL_SHADER_STORAGE_BUFFER, 0, GL43.glGenBuffers());
        GL43.glBufferData(GL43.GL_SHADER_STORAGE_BUFFER, 16, GL43.GL_DYNAMIC_COPY);
        return () -> {
            drawCached(cached);
            drawFixed();
            moveParticles(particles);
            drawQueried(query);
        };
    }

    private static void drawCached(int program) {
        GL43.glUseProgram(program);
        GL43.glDrawArrays(GL43.GL_TRIANGLES, 0, 3);
    }

    private static void drawFixed() {
        GL43.glUseProgram(0);
        GL43.glEnablei(GL43.GL_BLEND, 0);
        GL43.glColor4f(1, 0, 0, 0.01f);
        GL43.glDrawArraysInstanced(GL43.GL_TRIANGLES, 0, 3, 300);
        GL43.glDisablei(GL43.GL_BLEND, 0);
    }

    private static void moveParticles(int program) {
        GL43.glUseProgram(program);
        GL43.glDispatchCompute(SIDE, 1, 1);
    }

    private void drawQueried(int query) {
        GL43.glUseProgram(water);
        GL43.glBeginQuery(GL43.GL_SAMPLES_PASSED, query);
        GL43.glDrawArrays(GL43.GL_TRIANGLES, 0, 3);
        GL43.glEndQuery(GL43.GL_SAMPLES_PASSED);
        require(GL43.glGetQueryObjecti(query, GL43.GL_QUERY_RESULT) == SIDE * SIDE, "a wrong occlusion query");
    }

    private static List<String> state() {
        List<String> state = new ArrayList<>();
        int[] values = new int[4];
        for (int name : STATE) {
            GL43.glGetIntegerv(name, values);
            state.add(Arrays.toString(values));
        }
        GL43.glGetIntegeri_v(GL43.GL_SCISSOR_BOX, 1, values);
        state.add(Arrays.toString(values));
        state.add(GL43.glIsEnabledi(GL43.GL_SCISSOR_TEST, 1) + " " + GL43.glIsEnabledi(GL43.GL_BLEND, 1) + " "
                + GL43.glIsEnabledi(GL43.GL_BLEND, 2));
        return state;
    }

    private static void requireState(List<String> before) {
        List<String> after = state();
        require(after.equals(before), "the state " + after + " in place of " + before);
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalStateException("The game saw " + otherwise + ".");
        }
    }

    /** Links a first stage and perhaps a fragment shader, and then lets go of them, as tutorials teach. */
    private static int program(int steps, int firstStage, String... sources) {
        int program = GL43.glCreateProgram();
        int[] shaders = new int[sources.length];
        for (int i = 0; i < sources.length; i++) {
            shaders[i] = GL43.glCreateShader(i == 0 ? firstStage : GL43.GL_FRAGMENT_SHADER);
            GL43.glShaderSource(shaders[i], sources[i]);
            GL43.glCompileShader(shaders[i]);
            GL43.glAttachShader(program, shaders[i]);
        }
        GL43.glBindAttribLocation(program, POSITION, "position");
        GL43.glLinkProgram(program);
        require(GL43.glGetProgrami(program, GL43.GL_LINK_STATUS) != 0, GL43.glGetProgramInfoLog(program));
        for (int shader : shaders) {
            GL43.glDetachShader(program, shader);
            GL43.glDeleteShader(shader);
        }
        GL43.glProgramUniform1i(program, GL43.glGetUniformLocation(program, "steps"), steps);
        return program;
    }

    private static int waterProgram(int program) {
        GL43.glUseProgram(program);
        GL43.glUniform1i(GL43.glGetUniformLocation(program, "steps"), STEPS);
        GL43.glUniform1i(GL43.glGetUniformLocation(program, "waves"), UNIT);
        GL43.glUniform1fv(GL43.glGetUniformLocation(program, "scales"), new float[] {0, 0, 1});
        float[] identity = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
        GL43.glUniformMatrix4fv(GL43.glGetUniformLocation(program, "view"), false, identity);
        GL43.glUniformBlockBinding(program, GL43.glGetUniformBlockIndex(program, "Camera"), BLOCK);
        return program;
    }

    private static int fromBinary(int original) {
        ByteBuffer binary = BufferUtils.createByteBuffer(GL43.glGetProgrami(original, GL43.GL_PROGRAM_BINARY_LENGTH));
        int[] format = new int[1];
        GL43.glGetProgramBinary(original, null, format, binary);
        int program = GL43.glCreateProgram();
        GL43.glProgramBinary(program, format[0], binary);
        return program;
    }
}
