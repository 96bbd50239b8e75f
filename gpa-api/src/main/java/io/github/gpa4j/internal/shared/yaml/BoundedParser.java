package io.github.gpa4j.internal.shared.yaml;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.parser.Parser;

/**
 * Enforces the limits of {@link YamlFile} as the parser's events go by. Afterwards would be too late: the composer
 * recurses once for each level of nesting.
 */
final class BoundedParser implements Parser {
    private final String file;
    private final Parser parser;
    private final Deque<Open> open = new ArrayDeque<>();
    private final Map<String, Long> anchorSizes = new HashMap<>();
    /** How many characters the document would have with its aliases written out. */
    private long size;

    private int aliases;

    BoundedParser(String file, Parser parser) {
        this.file = file;
        this.parser = parser;
    }

    @Override
    public boolean checkEvent(Event.ID id) {
        return parser.checkEvent(id);
    }

    @Override
    public Event peekEvent() {
        return parser.peekEvent();
    }

    @Override
    public boolean hasNext() {
        return parser.hasNext();
    }

    @Override
    public Event next() {
        Event event = parser.next();
        if (event instanceof ScalarEvent scalar) {
            refuseTag(event, scalar.getTag());
            long start = size;
            size += scalar.getValue().length() + 1L;
            define(anchor(scalar), start);
        } else if (event instanceof CollectionStartEvent start) {
            refuseTag(event, start.getTag());
            enter(start);
        } else if (event instanceof CollectionEndEvent) {
            Open ended = open.pop();
            define(ended.anchor(), ended.start());
        } else if (event instanceof AliasEvent alias) {
            expand(alias);
        }
        return event;
    }

    private void enter(CollectionStartEvent start) {
        if (open.size() == YamlFile.MAX_LEVELS) {
            throw refusal(start, "lists and mappings nest deeper than the limit of " + YamlFile.MAX_LEVELS + ".");
        }
        String anchor = anchor(start);
        anchorSizes.remove(anchor);
        open.push(new Open(anchor, size++));
    }

    private void define(@Nullable String anchor, long start) {
        if (anchor != null) {
            anchorSizes.put(anchor, size - start);
        }
    }

    private void expand(AliasEvent alias) {
        String name = alias.getAlias().getValue();
        Long added = anchorSizes.get(name);
        if (added == null) {
            throw refusal(
                    alias, "the alias " + FileErrors.quote(name) + " stands before or inside its anchor, or has none.");
        }
        if (++aliases > YamlFile.MAX_ALIASES) {
            throw refusal(alias, "there are more aliases than the limit of " + YamlFile.MAX_ALIASES + ".");
        }
        size += added;
        if (size > YamlFile.MAX_BYTES) {
            throw refusal(alias, "with its aliases written out, " + YamlFile.TOO_LARGE);
        }
    }

    private void refuseTag(Event event, Optional<String> tag) {
        if (tag.isPresent()) {
            throw refusal(event, "YAML tags are not read; remove the tag, or quote text that starts with '!'.");
        }
    }

    private Refusal refusal(Event event, String reason) {
        return new Refusal(YamlFile.position(file, event.getStartMark()), reason);
    }

    private static @Nullable String anchor(NodeEvent event) {
        Optional<Anchor> anchor = event.getAnchor();
        return anchor.isPresent() ? anchor.get().getValue() : null;
    }

    private record Open(@Nullable String anchor, long start) {}
}
