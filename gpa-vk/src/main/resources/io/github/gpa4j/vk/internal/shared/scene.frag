#version 450
layout(push_constant) uniform Work { int steps; };
layout(location = 0) out vec4 color;

// Each step needs the one before, so no compiler can shorten the loop.
void main() {
    float x = gl_FragCoord.x;
    for (int i = 0; i < steps; i++) x = sin(x) + 0.5;
    color = vec4(x);
}
