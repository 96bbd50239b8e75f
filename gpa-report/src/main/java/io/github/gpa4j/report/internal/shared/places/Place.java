package io.github.gpa4j.report.internal.shared.places;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Where in a game something happens: the few frames of a stack that can tell it from other places.
 *
 * @param frames the frames, innermost first; none if the place is not known
 */
public record Place(List<JavaFrame> frames) {
    /** The place of what no stack was taken for. */
    public static final Place UNKNOWN = new Place(List.of());

    private static final int MAX_GAME_FRAMES = 6;
    private static final int MAX_ENGINE_FRAMES = 4;
    private static final int SHOWN_FRAMES = 3;
    private static final int MAX_OBFUSCATED_LENGTH = 2;
    private static final String CALLED_FROM = " < ";

    /** Copies the list. */
    public Place {
        frames = List.copyOf(frames);
    }

    /** Returns the place of a stack as {@link Thread#getStackTrace} gives it. */
    public static Place of(StackTraceElement[] stack) {
        return ofStack(Arrays.stream(stack).map(JavaFrame::of).toList());
    }

    /**
     * Returns the place of a stack, innermost frame first. It has the innermost few frames of the game and of the
     * engine. A method counts once, so the depth of a recursion makes no difference.
     */
    public static Place ofStack(List<JavaFrame> stack) {
        List<JavaFrame> kept = new ArrayList<>();
        List<JavaFrame> plumbing = new ArrayList<>();
        int ofGame = 0;
        for (JavaFrame frame : stack) {
            CodeOwner owner = CodeOwner.of(frame);
            if (CodeOwner.isMainLoop(frame) || ofGame == MAX_GAME_FRAMES) {
                break;
            } else if (owner == CodeOwner.GAME && !hasMethod(kept, frame)) {
                kept.add(frame);
                ofGame++;
            } else if (owner == CodeOwner.ENGINE
                    && kept.size() - ofGame < MAX_ENGINE_FRAMES
                    && !hasMethod(kept, frame)) {
                kept.add(frame);
            } else if (owner == CodeOwner.PLUMBING && plumbing.size() < MAX_ENGINE_FRAMES) {
                plumbing.add(frame);
            }
        }
        return new Place(kept.isEmpty() ? plumbing : kept);
    }

    /** Returns a stack without the frames of the agent and of LWJGL that lie inside the game's call. */
    public static List<JavaFrame> fromCaller(List<JavaFrame> stack) {
        return stack.stream()
                .dropWhile(frame -> CodeOwner.of(frame) == CodeOwner.RUNTIME)
                .toList();
    }

    private static boolean hasMethod(List<JavaFrame> frames, JavaFrame frame) {
        return frames.stream().anyMatch(frame::inSameMethodAs);
    }

    /** Returns the game's innermost frame, or the engine's if the game has none here. */
    public Optional<JavaFrame> lead() {
        return byRelevance().findFirst();
    }

    /** Returns the {@link #lead} frame in words: {@code Hud.drawLabels (Hud.java:88)}. */
    public String shortName() {
        return lead().map(JavaFrame::toString).orElse("an unknown place");
    }

    /** Returns this place with no files and lines, which is equal for all calls from the same methods. */
    public Place methods() {
        return new Place(frames.stream()
                .map(frame -> new JavaFrame(frame.className(), frame.method(), "", 0))
                .toList());
    }

    /**
     * Returns the {@link #lead} frame and those that tell this place from others with the same lead. So two callers of
     * one helper method each get their own name.
     */
    public Place among(Collection<Place> others) {
        Place own = methods();
        List<Place> alike = new ArrayList<>(others);
        alike.removeIf(other -> other.methods().equals(own));
        List<JavaFrame> telling = new ArrayList<>();
        for (JavaFrame frame : byRelevance().toList()) {
            boolean tells = alike.removeIf(other -> !hasMethod(other.frames, frame));
            if ((tells || telling.isEmpty()) && telling.size() < SHOWN_FRAMES) {
                telling.add(frame);
            }
        }
        return only(telling);
    }

    /** Returns the frames of {@link #among} in words, with the next most relevant up to three in all. */
    public String describeAmong(Collection<Place> others) {
        return only(Stream.concat(among(others).frames.stream(), byRelevance())
                        .distinct()
                        .limit(SHOWN_FRAMES)
                        .toList())
                .toString();
    }

    /** Returns the methods without their lines: {@code Quad.draw < Hud.drawLabels}. */
    public String name() {
        return join(JavaFrame::name);
    }

    /** Returns whether any frame has no line number. */
    public boolean lacksLines() {
        return frames.stream().anyMatch(frame -> frame.line() == 0);
    }

    /** Returns whether the lead frame has names as short as an obfuscator's. */
    public boolean looksObfuscated() {
        return lead().filter(frame -> frame.method().length() <= MAX_OBFUSCATED_LENGTH
                        && frame.simpleClassName().length() <= MAX_OBFUSCATED_LENGTH + 1)
                .isPresent();
    }

    /** Returns every frame in words, each followed by its caller. */
    @Override
    public String toString() {
        return join(JavaFrame::toString);
    }

    private String join(Function<JavaFrame, String> words) {
        return frames.isEmpty() ? shortName() : frames.stream().map(words).collect(Collectors.joining(CALLED_FROM));
    }

    private Stream<JavaFrame> byRelevance() {
        return frames.stream().sorted(Comparator.comparing(frame -> CodeOwner.of(frame) != CodeOwner.GAME));
    }

    private Place only(List<JavaFrame> wanted) {
        return new Place(frames.stream().filter(wanted::contains).toList());
    }
}
