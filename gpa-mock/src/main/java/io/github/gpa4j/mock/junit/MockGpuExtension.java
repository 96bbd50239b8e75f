package io.github.gpa4j.mock.junit;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.mock.MockBackend;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.platform.commons.support.AnnotationSupport;

/** What {@link MockGpu} does. */
final class MockGpuExtension implements ParameterResolver, AfterEachCallback {
    private static final ExtensionContext.Namespace NAMESPACE = ExtensionContext.Namespace.create(MockGpu.class);

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext test) {
        Class<?> type = parameter.getParameter().getType();
        return type == MockBackend.class || type == GpaContext.class;
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext test) {
        if (test.getTestMethod().isEmpty()) {
            throw new ParameterResolutionException(
                    "Each test has a mock of its own. Take it in the test or in a @BeforeEach method.");
        }
        ExtensionContext.Store store = test.getStore(NAMESPACE);
        MockBackend gpu = store.getOrComputeIfAbsent(MockBackend.class, key -> device(test), MockBackend.class);
        if (parameter.getParameter().getType() == MockBackend.class) {
            return gpu;
        }
        return store.getOrComputeIfAbsent(GpaContext.class, key -> GpaContext.open(gpu), GpaContext.class);
    }

    @Override
    public void afterEach(ExtensionContext test) {
        // Only JUnit 5.13 and later would close it by themselves.
        GpaContext gpa = test.getStore(NAMESPACE).remove(GpaContext.class, GpaContext.class);
        if (gpa != null) {
            gpa.close();
        }
    }

    private static MockBackend device(ExtensionContext test) {
        MockGpu wanted = nearestAnnotation(test);
        if (wanted.family().isEmpty()) {
            return wanted.value().isEmpty() ? MockBackend.generic() : MockBackend.of(wanted.value());
        }
        if (!wanted.value().isEmpty()) {
            throw new ExtensionConfigurationException("@MockGpu names both a device and a family. Keep one.");
        }
        return MockBackend.ofFamily(wanted.family());
    }

    private static MockGpu nearestAnnotation(ExtensionContext context) {
        return AnnotationSupport.findAnnotation(context.getElement(), MockGpu.class)
                .orElseGet(() -> nearestAnnotation(context.getParent().orElseThrow()));
    }
}
