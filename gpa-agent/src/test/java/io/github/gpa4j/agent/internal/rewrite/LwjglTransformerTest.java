package io.github.gpa4j.agent.internal.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL11C;

class LwjglTransformerTest {
    @Test
    void onlyTheFirstCopyOfLwjglIsRewritten() throws IOException {
        List<ClassLoader> found = new ArrayList<>();
        List<String> said = new ArrayList<>();
        LwjglTransformer transformer =
                new LwjglTransformer(Set.of(), found::add, said::add, fault -> said.add("fault"));
        ClassLoader first = getClass().getClassLoader();
        ClassLoader second = ClassLoader.getPlatformClassLoader();
        String name = "org/lwjgl/opengl/GL11C";
        byte[] bytes;
        try (InputStream in = GL11C.class.getResourceAsStream("GL11C.class")) {
            bytes = in.readAllBytes();
        }

        assertThat(transformer.transform(first, name, null, null, bytes)).isNotNull();
        assertThat(transformer.transform(second, name, null, null, bytes)).isNull();
        assertThat(transformer.transform(second, name, null, null, bytes)).isNull();
        assertThat(found).containsExactly(first);
        assertThat(said).singleElement().asString().contains("second copy of LWJGL");
    }
}
