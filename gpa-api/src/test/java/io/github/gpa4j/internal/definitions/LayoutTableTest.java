package io.github.gpa4j.internal.definitions;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.spi.Catalog.BlockFacts;
import io.github.gpa4j.spi.ChipLayout;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The shipped layout, against the families whose blocks it places. */
class LayoutTableTest {
    private final Definitions definitions = Definitions.load(List.of());

    @ParameterizedTest
    @CsvSource({
        "gfx8,gcn",
        "gfx9,gcn",
        "compute-gfx9,gcn",
        "gfx10,rdna",
        "compute-gfx10,rdna",
        "gfx103,rdna2",
        "gfx12,rdna2"
    })
    void aFamilyHasItsArchitectureAndAgreesOnStages(String family, String architecture) {
        List<BlockFacts> blocks = definitions.blocks(family);
        ChipLayout layout =
                definitions.layout(family, blocks.stream().map(BlockFacts::name).toList());

        assertThat(layout.architecture()).isEqualTo(architecture);
        assertThat(blocks)
                .filteredOn(block -> block.pool() != null)
                .isNotEmpty()
                .allSatisfy(block -> {
                    assertThat(layout.block(block.name()).sequencer()).isTrue();
                    assertThat(layout.block(block.name()).mode()).isEqualTo(block.mode());
                });
    }

    @Test
    void anUnknownChipIsToldByItsBlocks() {
        assertThat(definitions.layout(null, List.of("GL2C")).simdsPerUnit()).isEqualTo(2);
        assertThat(definitions.layout(null, List.of("TCC")).simdsPerUnit()).isEqualTo(4);
    }
}
