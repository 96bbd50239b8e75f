/**
 * Definition files, shipped and users': reading, checking and looking up. Start at {@link
 * io.github.gpa4j.internal.definitions.Definitions}.
 *
 * <p>{@code DefinitionReader} turns one file into a {@code DefinitionFile}, whose entries keep their positions. {@code
 * ShippedFiles} reads our files as they are needed, and {@code UserFiles} reads all of a user's at once. Both apply
 * inheritance through {@code ResolvedFamily}. {@code LayeredDefinitions} puts the user's over ours, and {@code
 * DefinitionChecker} checks that everything resolves: a user's files on opening, and ours in the build. {@code
 * NameResolver} alone decides what a name in a formula stands for.
 */
@NullMarked
package io.github.gpa4j.internal.definitions;

import org.jspecify.annotations.NullMarked;
