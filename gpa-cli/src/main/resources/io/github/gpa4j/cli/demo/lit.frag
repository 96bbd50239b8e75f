#version 330 core
// A texture, one light with soft shadows, and fog.
in vec3 normal;
in vec3 tint;
in vec3 inShadowMap;
in vec2 uv;
in float away;
uniform sampler2D surface;
uniform sampler2DShadow shadows;
out vec4 colour;

const vec3 LIGHT = vec3(-6.0, 10.0, 4.0);
const vec3 FOG = vec3(0.25, 0.32, 0.45);

void main() {
    vec2 texel = 1.0 / vec2(textureSize(shadows, 0));
    float open = 0.0;
    for (int i = 0; i < 4; i++) {
        vec2 offset = (vec2(i % 2, i / 2) - 0.5) * texel;
        open += 0.25 * texture(shadows, inShadowMap + vec3(offset, -0.002));
    }
    bool mapped = all(lessThan(abs(inShadowMap - 0.5), vec3(0.5)));
    float light = max(dot(normalize(normal), normalize(LIGHT)), 0.0) * (mapped ? open : 1.0);
    vec3 shaded = texture(surface, uv).rgb * tint * (0.2 + 0.9 * light);
    colour = vec4(mix(shaded, FOG, smoothstep(12.0, 35.0, away)), 1.0);
}
