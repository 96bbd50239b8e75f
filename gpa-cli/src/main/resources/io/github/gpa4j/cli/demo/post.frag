#version 330 core
// A glow around what is bright, and darker corners.
in vec2 uv;
uniform sampler2D scene;
out vec4 colour;

void main() {
    vec2 reach = 3.0 / vec2(textureSize(scene, 0));
    vec3 glow = vec3(0.0);
    for (int i = 0; i < 8; i++) {
        float angle = 0.7853982 * float(i);
        glow += max(texture(scene, uv + reach * vec2(cos(angle), sin(angle))).rgb - 0.6, 0.0);
    }
    float vignette = 1.0 - dot(uv - 0.5, uv - 0.5);
    colour = vec4(pow((texture(scene, uv).rgb + 0.1 * glow) * vignette, vec3(0.8)), 1.0);
}
