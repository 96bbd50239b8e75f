package io.github.gpa4j.agent.internal.gpu;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.Sample;
import io.github.gpa4j.Sampler;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GroupSamplesTest implements Sampler {
    private final StringBuilder samples = new StringBuilder();
    private final GroupSamples tree = new GroupSamples();

    @BeforeEach
    void listen() {
        tree.sendTo(this);
    }

    @Test
    void aFramebufferWithNoWorkGetsNoSample() {
        tree.labelFramebuffer(7, "bloom");
        for (int framebuffer : new int[] {3, 7, 7, 0}) {
            tree.bindFramebuffer(5);
            tree.bindFramebuffer(framebuffer);
            tree.work();
        }
        tree.endAll();

        assertThat(samples).hasToString("[framebuffer 3][bloom][default framebuffer]");
    }

    @Test
    void aGroupThatSpansASwapIsOpenedAgain() {
        tree.push("level", true);
        tree.endAll();
        tree.push("sky", true);
        tree.pop();
        tree.pop();

        assertThat(samples).hasToString("[level][level[sky]]");
    }

    @Test
    void groupsThatAreNeverPoppedOrPoppedTooOftenStayBalanced() {
        tree.pop();
        for (int i = 0; i < 100; i++) {
            tree.push("", true);
        }
        for (int i = 0; i < 200; i++) {
            tree.pop();
        }

        assertThat(samples).hasToString("[".repeat(16) + "]".repeat(16));
    }

    @Test
    void aBlockingCallSplitsTheInnermostSampleOnlyAfterWorkAndOnlySoOften() {
        tree.split();
        tree.push("level", true);
        tree.push("sky", true);
        tree.split();
        tree.split();
        tree.pop();
        for (int i = 0; i < 100; i++) {
            tree.work();
            tree.split();
        }
        tree.pop();

        assertThat(samples).hasToString("[level[sky][sky]]" + "[level]".repeat(7));
    }

    @Override
    public Sample beginSample(String name) {
        samples.append('[').append(name);
        return this::endSample;
    }

    @Override
    public void endSample() {
        samples.append(']');
    }
}
