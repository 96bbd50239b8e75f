package io.github.gpa4j.internal.planning;

import io.github.gpa4j.internal.planning.Resources.Demand;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Packs counters' events into few passes, within the limits that their blocks state. A counter whose events fit in one
 * pass gets them all from one, even if that reads an event in several passes. Deterministic.
 *
 * <p>This is bin packing, so it is done greedily, in a few orders, and the shortest plan is kept.
 */
public final class PassPlanner {
    private static final Comparator<Item> NARROW_MODES_FIRST = Comparator.comparingInt(Item::breadth);
    private static final List<Comparator<Item>> ORDERS = List.of(
            NARROW_MODES_FIRST.thenComparingInt(item -> -item.demands().length),
            NARROW_MODES_FIRST,
            Comparator.comparingInt(item -> -item.demands().length));

    private final Resources resources = new Resources();
    private final int[] slots;
    private final List<Item> items = new ArrayList<>();

    private PassPlanner(List<Need> needs) {
        for (Need need : needs) {
            need.events().forEach(resources::demandOf);
        }
        slots = resources.slots();
        OpenPass empty = newPass();
        for (Need need : needs) {
            Item whole = itemOf(need);
            if (empty.cost(whole.demands()) != OpenPass.NO_FIT) {
                items.add(whole);
            } else {
                need.singles().forEach(single -> items.add(itemOf(single)));
            }
        }
    }

    /** Returns the needs that each pass meets. A need's events must be distinct, and each must have a slot. */
    public static List<List<Need>> plan(List<Need> needs) {
        PassPlanner planner = new PassPlanner(needs);
        List<OpenPass> best = planner.pack(ORDERS.get(0));
        for (Comparator<Item> order : ORDERS.subList(1, ORDERS.size())) {
            List<OpenPass> passes = planner.pack(order);
            best = passes.size() < best.size() ? passes : best;
        }
        return best.stream().map(OpenPass::needs).toList();
    }

    private List<OpenPass> pack(Comparator<Item> order) {
        List<Item> sorted = new ArrayList<>(items);
        sorted.sort(order);
        List<OpenPass> passes = new ArrayList<>();
        for (Item item : sorted) {
            cheapest(passes, item).add(item.need(), item.demands());
        }
        return passes;
    }

    private OpenPass cheapest(List<OpenPass> passes, Item item) {
        OpenPass cheapest = null;
        int lowest = OpenPass.NO_FIT;
        for (OpenPass pass : passes) {
            int cost = pass.cost(item.demands());
            if (cost < lowest) {
                lowest = cost;
                cheapest = pass;
            }
        }
        if (cheapest == null) {
            cheapest = newPass();
            passes.add(cheapest);
        }
        return cheapest;
    }

    private OpenPass newPass() {
        return new OpenPass(resources.eventCount(), slots);
    }

    private Item itemOf(Need need) {
        Demand[] demands = new Demand[need.events().size()];
        int breadth = Integer.MAX_VALUE;
        for (int i = 0; i < demands.length; i++) {
            demands[i] = resources.demandOf(need.events().get(i));
            breadth = Math.min(breadth, resources.breadth(demands[i].mode()));
        }
        return new Item(need, demands, breadth);
    }

    private record Item(Need need, Demand[] demands, int breadth) {}
}
