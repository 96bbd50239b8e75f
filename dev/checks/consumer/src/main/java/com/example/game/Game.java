package com.example.game;

/** Uses each published module as a game would, and throws at the first wrong number. */
public final class Game {
    private Game() {}

    public static void main(String[] parts) throws Exception {
        for (String part : parts) {
            switch (part) {
                case "llvmpipe" -> Drawing.countVertices();
                case "radeonsi" -> Drawing.readHardware();
                case "mock" -> Reporting.recordTheMock();
                case "opencl" -> Computing.timeAFill();
                case "vulkan" -> Submitting.timeAnEmptySample();
                default -> throw new IllegalArgumentException("There is no part '" + part + "'.");
            }
        }
    }

    static void expect(boolean holds, Object otherwise) {
        if (!holds) {
            throw new AssertionError(otherwise);
        }
    }
}
