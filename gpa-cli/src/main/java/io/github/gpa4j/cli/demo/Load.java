package io.github.gpa4j.cli.demo;

import java.time.Duration;

/**
 * A rough model of what one part of the scene asks of a GPU. The geometry is the scene's own, the pixel counts are
 * near those of a real rendering, and the rest is typical figures.
 *
 * @param units the chip's size, in compute units
 * @param triangles the triangles drawn
 * @param vertices the vertices shaded
 * @param visible the share of the triangles that face the eye and lie in view
 * @param rasterized the pixels that those cover
 * @param passing the share of those that pass the depth test
 * @param instructions the arithmetic for each fragment; 0 for a pass that writes only depth
 * @param lookups the texture lookups for each fragment
 * @param depthTested whether there is a depth buffer
 */
record Load(
        double units,
        double triangles,
        double vertices,
        double visible,
        double rasterized,
        double passing,
        double instructions,
        double lookups,
        boolean depthTested) {
    static final double WAVE = 64;
    static final double VERTEX_INSTRUCTIONS = 90;

    private static final double CYCLES_PER_NANOSECOND = 1.5;
    private static final double START_UP_CYCLES = 3000;

    static Load of(Part part, double units) {
        double rings = Scene.RING_COUNT * Scene.RING.triangles();
        // A vertex cache holds too little to shade each vertex just once.
        double ringVertices = 1.25 * Scene.RING_COUNT * Scene.RING.vertices();
        double floorVertices = 1.25 * Scene.FLOOR.vertices();
        double image = (double) Scene.IMAGE.pixels();
        double shadowMap = (double) Scene.SHADOW_MAP.pixels();
        return switch (part) {
            case SHADOWS -> new Load(units, rings, ringVertices, 0.48, 0.12 * shadowMap, 0.9, 0, 0, true);
            case RINGS -> new Load(units, rings, ringVertices, 0.46, 0.32 * image, 0.9, 70, 5, true);
            case FLOOR -> new Load(units, Scene.FLOOR.triangles(), floorVertices, 0.3, 0.97 * image, 0.75, 70, 5, true);
            case POST -> new Load(units, 1, 3, 1, image, 1, 60, 9, false);
        };
    }

    double visibleTriangles() {
        return Math.rint(visible * triangles);
    }

    double culledTriangles() {
        return triangles - visibleTriangles();
    }

    double quads() {
        return Math.rint(rasterized / 4);
    }

    double passingQuads() {
        return Math.rint(passing * quads());
    }

    double samples() {
        return 4 * passingQuads();
    }

    double fragments() {
        return instructions > 0 ? samples() : 0;
    }

    double depthSamples() {
        return depthTested ? 4 * quads() : 0;
    }

    double vertexWaves() {
        return Math.ceil(vertices / WAVE);
    }

    double pixelWaves() {
        return Math.ceil(fragments() / WAVE);
    }

    double vertexOperations() {
        return VERTEX_INSTRUCTIONS * vertexWaves();
    }

    double pixelOperations() {
        return instructions * pixelWaves();
    }

    double textureLookups() {
        return lookups * fragments();
    }

    double vertexCycles() {
        return 2 * vertexOperations() / units + 0.7 * triangles;
    }

    /** A compute unit filters four texels a cycle. */
    double textureCycles() {
        return (textureLookups() + vertices) / (4 * units);
    }

    double pixelCycles() {
        return 1.4 * Math.max(pixelOperations() / units, textureLookups() / (4 * units));
    }

    double depthCycles() {
        return depthSamples() / (2 * units);
    }

    /** The stages overlap, so the whole is less than their sum. */
    double busyCycles() {
        double longest = Math.max(vertexCycles(), Math.max(pixelCycles(), depthCycles()));
        return START_UP_CYCLES + longest + 0.3 * (vertexCycles() + pixelCycles() + depthCycles() - longest);
    }

    double cycles() {
        return busyCycles() + START_UP_CYCLES / 2;
    }

    Duration time() {
        return Duration.ofNanos(Math.round(cycles() / CYCLES_PER_NANOSECOND));
    }

    double cacheRequests() {
        return (textureLookups() + vertices) / 4;
    }

    /** Lookups of one fragment lie close together, so misses grow with the fragments and not with the lookups. */
    double firstLevelMisses() {
        return 0.16 * fragments() + 0.05 * vertices;
    }

    double middleLevelMisses() {
        return 0.6 * firstLevelMisses();
    }

    double lastLevelRequests() {
        return middleLevelMisses() + (4 * fragments() + 2 * depthSamples()) / 64;
    }

    double lastLevelMisses() {
        return (depthTested ? 0.18 : 0.35) * lastLevelRequests();
    }

    double bytesRead() {
        return 64 * lastLevelMisses();
    }

    /** Compression roughly halves what reaches memory. */
    double bytesWritten() {
        return 2 * fragments() + depthSamples();
    }
}
