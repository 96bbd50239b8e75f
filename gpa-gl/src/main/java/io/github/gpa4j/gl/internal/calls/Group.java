package io.github.gpa4j.gl.internal.calls;

/**
 * A group of counters as the driver lists it.
 *
 * @param id the driver's number for it, which differs between chips
 * @param name the driver's name for it
 * @param instances how many instances can be selected apart; 1 on all but AMD's current driver
 * @param counters the counters' ids in rising order, so that an event's select is its place here
 * @param maxActive how many of them one monitor can hold
 */
public record Group(int id, String name, int instances, int[] counters, int maxActive) {}
