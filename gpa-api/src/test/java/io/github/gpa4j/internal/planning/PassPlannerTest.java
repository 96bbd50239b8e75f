package io.github.gpa4j.internal.planning;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.Coverage;
import io.github.gpa4j.spi.Event;
import io.github.gpa4j.spi.Limits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class PassPlannerTest {
    @Property(seed = "1", tries = 300)
    void everyPassKeepsTheLimits(@ForAll("needs") List<Need> needs) {
        for (List<Need> pass : PassPlanner.plan(needs)) {
            assertThat(fits(Need.eventsOf(pass))).isTrue();
        }
    }

    @Property(seed = "2", tries = 300)
    void everyInputIsScheduledOnceForItsCounter(@ForAll("needs") List<Need> needs) {
        List<Need> scheduled =
                PassPlanner.plan(needs).stream().flatMap(List::stream).toList();
        for (Need need : needs) {
            assertThat(scheduled.stream()
                            .filter(part -> part.counter() == need.counter())
                            .flatMap(part -> part.events().stream()))
                    .containsExactlyInAnyOrderElementsOf(need.events());
        }
    }

    @Property(seed = "3", tries = 300)
    void inputsThatFitInAPassStayTogether(@ForAll("needs") List<Need> needs) {
        assertThat(PassPlanner.plan(needs).stream().flatMap(List::stream))
                .containsAll(needs.stream().filter(need -> fits(need.events())).toList());
    }

    @Property(seed = "4", tries = 100)
    void theSameNeedsGiveTheSamePlan(@ForAll("needs") List<Need> needs) {
        assertThat(PassPlanner.plan(new ArrayList<>(needs))).isEqualTo(PassPlanner.plan(needs));
    }

    @Test
    void nineEventsInFourSlotsTakeThreePasses() {
        Block block = block("A", Limits.of(4));
        List<Need> needs = IntStream.range(0, 9)
                .mapToObj(select -> new Need(select, List.of(new Event(block, select))))
                .toList();
        assertThat(PassPlanner.plan(needs)).hasSize(3);
    }

    @Test
    void aSharedDivisorIsReadInEachPassThatNeedsIt() {
        Block work = block("Work", Limits.of(1));
        Event cycles = new Event(block("Clock", Limits.of(1)), 0);
        List<List<Need>> passes = PassPlanner.plan(List.of(
                new Need(0, List.of(new Event(work, 0), cycles)), new Need(1, List.of(new Event(work, 1), cycles))));
        assertThat(passes).hasSize(2).allMatch(pass -> Need.eventsOf(pass).contains(cycles));
    }

    @Provide
    Arbitrary<List<Need>> needs() {
        return Arbitraries.longs().map(seed -> {
            Random random = new Random(seed);
            Limits.Pool pool = new Limits.Pool("shared", 1 + random.nextInt(5));
            String[] modes = {null, null, "all", "PS", "VS"};
            List<Block> blocks = IntStream.rangeClosed(0, random.nextInt(7))
                    .mapToObj(i -> block(
                            "B" + i,
                            new Limits(
                                    1 + random.nextInt(4),
                                    modes[random.nextInt(modes.length)],
                                    random.nextInt(3) == 0 ? pool : null)))
                    .toList();
            return IntStream.rangeClosed(0, random.nextInt(30))
                    .mapToObj(counter -> new Need(
                            counter,
                            Stream.generate(() ->
                                            new Event(blocks.get(random.nextInt(blocks.size())), random.nextInt(9)))
                                    .limit(1 + random.nextInt(6))
                                    .distinct()
                                    .toList()))
                    .toList();
        });
    }

    private static boolean fits(List<Event> events) {
        List<Limits> limits =
                events.stream().map(event -> event.block().limits()).toList();
        List<Block> blocks = events.stream().map(Event::block).toList();
        List<Limits.Pool> pools =
                limits.stream().map(Limits::pool).filter(Objects::nonNull).toList();
        return limits.stream()
                                .map(Limits::mode)
                                .filter(Objects::nonNull)
                                .distinct()
                                .count()
                        <= 1
                && blocks.stream()
                        .allMatch(block -> Collections.frequency(blocks, block)
                                <= block.limits().slots())
                && pools.stream().allMatch(pool -> Collections.frequency(pools, pool) <= pool.slots());
    }

    private static Block block(String name, Limits limits) {
        return new Block(name, 9, limits, Coverage.perCopy(1), 0, List.of());
    }
}
