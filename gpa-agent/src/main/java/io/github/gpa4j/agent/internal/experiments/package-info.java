/**
 * Finds out why a pass is slow by taking one part of its work away. {@link ExperimentRun} picks the dearest passes and
 * gives each a {@link PassTrial}, which draws it with one {@link DrawOverride} a frame and times it against the
 * unchanged pass.
 *
 * <p>An override lasts for one draw, and reads from GL the state that it will put back. So no code of the game's runs
 * while its state is changed. Every GL call here is one that cannot fail, since a debug callback would see the error.
 */
@NullMarked
package io.github.gpa4j.agent.internal.experiments;

import org.jspecify.annotations.NullMarked;
