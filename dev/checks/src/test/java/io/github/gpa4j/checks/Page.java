package io.github.gpa4j.checks;

import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;

/** A Markdown file, read as GitHub shows it. */
final class Page {
    private static final Parser PARSER =
            Parser.builder().extensions(List.of(TablesExtension.create())).build();
    private static final Pattern HTML_ANCHOR = Pattern.compile("<a (?:id|name)=\"([^\"]+)\"");

    private final Path file;
    private final String source;
    private final Node document;

    Page(Path file) {
        this.file = file;
        try {
            source = Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        document = PARSER.parse(source);
    }

    List<String> javaBlocks() {
        return within(document, FencedCodeBlock.class)
                .filter(block -> block.getInfo().equals("java"))
                .map(FencedCodeBlock::getLiteral)
                .toList();
    }

    /** Returns the relative links and images that lead to no file, or to no heading in it. */
    List<String> brokenLinks() {
        return Stream.concat(
                        within(document, Link.class).map(Link::getDestination),
                        within(document, Image.class).map(Image::getDestination))
                .filter(link -> !link.matches("[a-z]+:.*") && !resolves(URI.create(link)))
                .toList();
    }

    private boolean resolves(URI link) {
        Path target = link.getPath().isEmpty() ? file : file.resolveSibling(link.getPath());
        if (link.getFragment() == null || !target.toString().endsWith(".md") || !Files.exists(target)) {
            return Files.exists(target);
        }
        return (target.equals(file) ? this : new Page(target)).anchors().contains(link.getFragment());
    }

    private Set<String> anchors() {
        Set<String> anchors = new HashSet<>();
        within(document, Heading.class).forEach(heading -> {
            String anchor = text(heading)
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\p{L}\\p{N}_ -]", "")
                    .replace(' ', '-');
            String unique = anchor;
            for (int repeat = 1; !anchors.add(unique); repeat++) {
                unique = anchor + "-" + repeat;
            }
        });
        HTML_ANCHOR.matcher(source).results().forEach(anchor -> anchors.add(anchor.group(1)));
        return anchors;
    }

    private static String text(Heading heading) {
        return within(heading, Node.class)
                .map(node -> node instanceof Text text
                        ? text.getLiteral()
                        : node instanceof Code code ? code.getLiteral() : "")
                .collect(Collectors.joining());
    }

    private static <T extends Node> Stream<T> within(Node parent, Class<T> kind) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext)
                .flatMap(child ->
                        Stream.concat(Stream.of(child).filter(kind::isInstance).map(kind::cast), within(child, kind)));
    }
}
