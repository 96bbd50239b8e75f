#version 330 core
// Sums 16 waves. waves-4x.frag sums 64, so it does four times the work.
uniform vec2 resolution;
out vec4 colour;

const int WAVES = 16;

void main() {
    vec2 point = 8.0 * gl_FragCoord.xy / resolution.y;
    float height = 0.0;
    for (int i = 0; i < WAVES; i++) {
        height += sin(point.x + cos(point.y));
        point += 0.3 * sin(1.3 * point.yx + 1.0) + 0.2 * cos(0.7 * point.yx);
    }
    colour = vec4(0.5 + 0.5 * cos(4.0 * height / float(WAVES) + vec3(0.0, 1.0, 2.0)), 1.0);
}
