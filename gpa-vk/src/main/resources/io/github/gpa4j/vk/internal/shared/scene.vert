#version 450
// After a change, compile each shader: glslangValidator -V -g0 -o scene.vert.spv scene.vert
// Every triangle covers the whole target.
void main() {
    int corner = gl_VertexIndex % 3;
    gl_Position = vec4(corner == 1 ? 3 : -1, corner == 2 ? 3 : -1, 0, 1);
}
