/** Works out which counters a device offers, by binding the definitions to what its driver exposes. */
@NullMarked
package io.github.gpa4j.internal.counters;

import org.jspecify.annotations.NullMarked;
