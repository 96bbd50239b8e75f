package io.github.gpa4j.report.internal.shared.places;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PlaceTest {
    /** Takes frames such as {@code game.Hud.draw}, innermost first, and puts the first on line 1. */
    private static Place place(String... methods) {
        return Place.ofStack(IntStream.range(0, methods.length)
                .mapToObj(i -> {
                    String type = methods[i].substring(0, methods[i].lastIndexOf('.'));
                    String file = type.substring(type.lastIndexOf('.') + 1) + ".java";
                    return new JavaFrame(type, methods[i].substring(type.length() + 1), file, i + 1);
                })
                .toList());
    }

    @Test
    void theGamesFramesComeBeforeTheEnginesAndTheLauncherIsLeftOut() {
        Place place = place(
                "org.lwjgl.opengl.GL11.glDrawElements",
                "com.badlogic.gdx.graphics.g2d.SpriteBatch.flush",
                "game.Hud.drawLabels",
                "com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application.loop",
                "game.Launcher.main");

        assertThat(place).hasToString("Hud.drawLabels (Hud.java:3)");
        assertThat(place("com.jme3.post.Filter.init", "game.Water.start").shortName())
                .isEqualTo("Water.start (Water.java:2)");
    }

    @Test
    void whereTheGameHasNoFrameTheEnginesTellingOneLeads() {
        Place place = place(
                "com.jme3.renderer.opengl.GLRenderer.renderMesh",
                "com.jme3.renderer.RenderManager.renderGeometry",
                "com.jme3.post.FilterPostProcessor.renderProcessing");

        assertThat(place.name()).isEqualTo("FilterPostProcessor.renderProcessing");
    }

    @Test
    void twoCallersOfOneHelperAreNamedByTheFramesThatDiffer() {
        Place water = place("game.Quad.draw", "game.Batch.flush", "game.Water.draw", "game.Main.loop");
        Place hud = place("game.Quad.draw", "game.Batch.flush", "game.Hud.draw", "game.Main.loop");
        Place sky = place("game.Sky.draw", "game.Main.loop");
        List<Place> all = List.of(water, hud, sky);

        assertThat(all)
                .extracting(place -> place.among(all).name())
                .containsExactly("Quad.draw < Water.draw", "Quad.draw < Hud.draw", "Sky.draw");
    }

    @Test
    void theDepthOfARecursionMakesNoDifference() {
        assertThat(place("game.Node.draw", "game.Node.draw", "game.Main.loop").methods())
                .isEqualTo(place("game.Node.draw", "game.Main.loop").methods());
    }

    @Test
    void classesWithoutDebugInformationGiveWhatTheyHave() {
        Place place = Place.of(new StackTraceElement[] {
            new StackTraceElement("a.b", "c", null, -1), new StackTraceElement("a.d", "e", "SourceFile", -1)
        });

        assertThat(place).hasToString("b.c < d.e (SourceFile)");
        assertThat(place.lacksLines()).isTrue();
        assertThat(place.looksObfuscated()).isTrue();
        assertThat(place("game.Hud.draw").looksObfuscated()).isFalse();
    }
}
