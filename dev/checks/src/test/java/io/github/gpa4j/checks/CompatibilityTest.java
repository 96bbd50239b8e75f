package io.github.gpa4j.checks;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.testkit.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds today's listings, which {@link ListingsTest} keeps true, to all that release 1.0.0 listed. */
class CompatibilityTest {
    private static final Path LISTINGS = Project.root().resolve("dev/checks/listings");
    private static final Pattern CHOICES = Pattern.compile("(.*) \\[([A-Z_, ]+)](.*)");

    @ParameterizedTest
    @ValueSource(strings = {"agent", "commands", "counters", "gpa-api", "gpa-cl", "gpa-gl", "gpa-mock", "gpa-report"})
    void whatWasWrittenAgainstTheFirstReleaseStillLinks(String name) throws IOException {
        String released = Files.readString(LISTINGS.resolve("1.0.0/" + name + ".txt"));
        String today = Files.readString(LISTINGS.resolve(name + ".txt"));

        assertThat(released).isNotBlank();
        assertThat(breaks(released, today)).isEmpty();
    }

    @Test
    void aMemberThatMovesOrATypeThatGoesIsABreak() {
        assertThat(breaks("A\n  void f()\nB\nC", "A\nB\n  void f()")).containsExactly("A lost void f()", "C is gone");
    }

    @Test
    void aNewMethodNeedsADefault() {
        assertThat(breaks("A", "A\n  public abstract void f()\n  public default void g()"))
                .containsExactly("A now demands public abstract void f()");
    }

    @Test
    void anEnumKeepsItsConstants() {
        assertThat(breaks("public enum A", "public enum A\n  public static final A B"))
                .containsExactly("public enum A now demands public static final A B");
    }

    @Test
    void aChoiceMayComeButNotGo() {
        assertThat(breaks("gpa\n  MODE [A, B]", "gpa\n  MODE [B, C]")).containsExactly("gpa lost MODE A");
    }

    private static List<String> breaks(String released, String today) {
        Map<String, List<String>> current = membersByHeading(today);
        List<String> breaks = new ArrayList<>();
        membersByHeading(released).forEach((heading, promised) -> {
            List<String> members = current.get(heading);
            if (members == null) {
                breaks.add(heading + " is gone");
                return;
            }
            promised.stream()
                    .filter(member -> !members.contains(member))
                    .forEach(member -> breaks.add(heading + " lost " + member));
            members.stream()
                    .filter(member -> isDemand(heading, member) && !promised.contains(member))
                    .forEach(member -> breaks.add(heading + " now demands " + member));
        });
        return breaks;
    }

    /** A program must implement each abstract method, and its switch may list each constant of an enum. */
    private static boolean isDemand(String heading, String member) {
        return member.contains(" abstract ") || (heading.contains(" enum ") && member.contains(" static final "));
    }

    private static Map<String, List<String>> membersByHeading(String listing) {
        Map<String, List<String>> headings = new LinkedHashMap<>();
        List<String> members = new ArrayList<>();
        for (String line : listing.lines().toList()) {
            if (line.startsWith(" ")) {
                eachChoice(line.strip()).forEach(members::add);
            } else {
                members = headings.computeIfAbsent(line, heading -> new ArrayList<>());
            }
        }
        return headings;
    }

    /** Each choice of an argument is a promise of its own, so that the list may grow. */
    private static Stream<String> eachChoice(String member) {
        Matcher choices = CHOICES.matcher(member);
        if (!choices.matches()) {
            return Stream.of(member);
        }
        return Stream.of(choices.group(2).split(", "))
                .map(choice -> choices.group(1) + " " + choice + choices.group(3));
    }
}
