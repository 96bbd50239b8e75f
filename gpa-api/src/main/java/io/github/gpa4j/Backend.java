package io.github.gpa4j;

import io.github.gpa4j.spi.Driver;

/**
 * A source of counters to open a {@link GpaContext} on: {@code GlBackend}, {@code VkBackend}, {@code ClBackend} or
 * {@code MockBackend}. Only gpa4j's own modules extend this class.
 */
public abstract class Backend {
    /** For gpa4j's own back ends. */
    protected Backend() {}

    /**
     * Not part of the API.
     *
     * @return the driver, which the context being opened then owns and closes
     * @hidden
     */
    @SuppressWarnings("InvalidBlockTag") // Javadoc does allow @hidden on a method.
    protected abstract Driver connect();
}
