#version 330 core
// Bends a square grid into the floor or into one of the rings, and views it from the eye or from the light.
layout(location = 0) in vec2 grid;
#ifdef VULKAN
layout(push_constant) uniform Settings {
    bool isFloor;
    bool fromLight;
    float aspect;
};
#else
uniform bool isFloor;
uniform bool fromLight;
uniform float aspect;
#endif
out vec3 normal;
out vec3 tint;
out vec3 inShadowMap;
out vec2 uv;
out float away;

const float TURN = 6.2831853;
const vec3 EYE = vec3(5.0, 6.0, 10.5);
const vec3 LIGHT = vec3(-6.0, 10.0, 4.0);

vec3 seenFrom(vec3 eye, vec3 point) {
    vec3 back = normalize(eye);
    vec3 right = normalize(cross(vec3(0.0, 1.0, 0.0), back));
    return (point - eye) * mat3(right, cross(back, right), back);
}

void main() {
    vec3 world;
    if (isFloor) {
        world = vec3(grid.x - 0.5, 0.0, 0.5 - grid.y) * 80.0;
        normal = vec3(0.0, 1.0, 0.0);
        tint = vec3(0.8);
        uv = grid * 20.0;
    } else {
        float id = float(gl_InstanceID);
        vec3 spoke = vec3(cos(TURN * grid.x), sin(TURN * grid.x), 0.0);
        mat3 spin = mat3(cos(id), 0.0, sin(id), 0.0, 1.0, 0.0, -sin(id), 0.0, cos(id));
        normal = spin * (spoke * cos(TURN * grid.y) + vec3(0.0, 0.0, sin(TURN * grid.y)));
        vec3 centre = vec3(float(gl_InstanceID % 5 - 2) * 2.4, 0.95, float(gl_InstanceID / 5 - 2) * 2.4);
        world = centre + 0.7 * (spin * spoke) + 0.25 * normal;
        tint = 0.6 + 0.4 * cos(id * 0.9 + vec3(0.0, 2.1, 4.2));
        uv = grid * vec2(3.0, 1.0);
    }
    vec3 lit = seenFrom(LIGHT, world) * vec3(0.1, 0.1, -0.05) - vec3(0.0, 0.0, 0.6);
    vec3 seen = seenFrom(EYE, world);
    inShadowMap = lit * 0.5 + 0.5;
    away = -seen.z;
    gl_Position = fromLight ? vec4(lit, 1.0) : vec4(2.4 * seen.x / aspect, 2.4 * seen.y, 1.01 * away - 1.0, away);
#ifdef VULKAN
    // Vulkan's depth runs from 0, and GL's from -1.
    gl_Position.z = 0.5 * (gl_Position.z + gl_Position.w);
#endif
}
