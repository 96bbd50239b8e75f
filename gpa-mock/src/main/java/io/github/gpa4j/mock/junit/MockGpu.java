package io.github.gpa4j.mock.junit;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.mock.MockBackend;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Gives each test a fresh mock. The test and its {@code BeforeEach} and {@code AfterEach} methods can take it as a
 * {@link MockBackend} parameter, and a context opened on it as a {@link GpaContext} parameter. That context is opened
 * when first asked for, and closed after the test. The annotation nearest to the test picks the device.
 *
 * <pre>
 * &#64;Test
 * &#64;MockGpu("navi21")
 * void warnsOfBusyTextureUnits(MockBackend gpu, GpaContext gpa) {
 *     gpu.sample("scene/shadows").reads("TexUnitBusy", 90);
 *     ...
 * }
 * </pre>
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
@ExtendWith(MockGpuExtension.class)
public @interface MockGpu {
    /**
     * Names a shipped device, as for {@link MockBackend#of}.
     *
     * @return the device, or nothing for the generic one
     */
    String value() default "";

    /**
     * Names a family whose ideal chip is used in place of a device, as for {@link MockBackend#ofFamily}.
     *
     * @return the family, or nothing
     */
    String family() default "";
}
