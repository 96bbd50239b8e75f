package io.github.gpa4j.agent.internal.passes;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SurveyScheduleTest {
    @Test
    void aGameAtThousandsOfFramesASecondSpendsHalfAPercentOnSurveys() {
        SurveySchedule schedule = new SurveySchedule();
        long frameNanos = 300_000;
        long walkNanos = 5_000;
        int frames = 100_000;
        long walks = 0;
        for (int frame = 0; frame < frames; frame++) {
            for (int call = 0; call < 100; call++) {
                if (schedule.next()) {
                    schedule.walked(walkNanos);
                    walks++;
                }
            }
            schedule.endFrame(frameNanos);
        }

        assertThat((double) (walks * walkNanos) / (frames * frameNanos)).isBetween(0.004, 0.0055);
    }
}
