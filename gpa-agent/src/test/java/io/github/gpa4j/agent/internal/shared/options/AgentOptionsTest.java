package io.github.gpa4j.agent.internal.shared.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AgentOptionsTest {
    @Test
    void countingFollowsObjectsOnlyOnRequest() {
        assertThat(AgentOptions.parse("mode=count").memory()).isFalse();
        assertThat(AgentOptions.parse("mode=count,memory").memory()).isTrue();
    }

    @Test
    void byDefaultCallsAreTimedAndObjectsFollowed() {
        assertThat(AgentOptions.parse("").describe())
                .isEqualTo("counting, timing; error checks off; object memory on; GPU counters off");
    }

    @ParameterizedTest
    @CsvSource({
        "'counters=GPUTime,errors=false,delay=1s', false",
        "full,                                     true",
        "errors,                                   true",
        "include=glDraw*,                          true",
        "'counters=GPUTime,TexUnitBusy',           true",
        "'counters=TexUnitBusy,full=false',        false"
    })
    void theSummaryIsOneScreenUnlessParticularFiguresAreAskedFor(String options, boolean full) {
        assertThat(AgentOptions.parse(options).full()).isEqualTo(full);
    }

    @Test
    void aListGoesOnPastItsCommas() {
        AgentOptions options = AgentOptions.parse("counters=gputime, L2*,TA.15,errors,delay=1.5,duration=2m,");

        assertThat(options.counters()).containsExactly("gputime", "L2*", "TA.15");
        assertThat(options.errors()).isTrue();
        assertThat(options.delay()).hasMillis(1500);
        assertThat(options.duration()).contains(Duration.ofMinutes(2));
    }

    @ParameterizedTest
    @CsvSource({"out", "definitions"})
    void aFileNameThatTheSystemForbidsIsBlamedOnItsOption(String option) {
        assertThatThrownBy(() -> AgentOptions.parse("counters=GPUTime," + option + "=a%00b"))
                .hasMessageStartingWith("The option '" + option + "' is")
                .hasMessageContaining("a file name that this system allows");
    }

    @Test
    void anyFileNameSurvives(@TempDir Path folder) {
        Path file = folder.resolve("a,b=c+d 100%41 $1 \"q\".gpa");

        assertThat(AgentOptions.parse(OptionText.pair("out", file.toString())).out())
                .isEqualTo(file);
        assertThat(AgentOptions.parse("out=" + folder + "/c++ 5%-%p.gpa").out())
                .hasFileName("c++ 5%-" + ProcessHandle.current().pid() + ".gpa");
    }

    @Test
    void experimentsAreOffUnlessAskedForAndThenAddTheTimer() {
        assertThat(AgentOptions.parse("").experiments()).isFalse();
        assertThat(AgentOptions.parse("counters=SamplesPassed,experiments").counters())
                .containsExactly("GPUTime", "SamplesPassed");
        assertThat(AgentOptions.parse("experiments,counters=gputime").counters())
                .containsExactly("gputime");
    }

    @Test
    void drawByDrawAloneTimesTheDraws() {
        assertThat(AgentOptions.parse("draw-by-draw=9").counters()).containsExactly("GPUTime");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "mdoe=count | Unknown option 'mdoe'; did you mean 'mode'?",
                "mode=fast | give auto, count, time or trace",
                "mode | 'mode' needs a value",
                "mode=count,mode=time | given twice",
                "mode=trace | name one with 'out'",
                "trace-limit=5 | needs the mode 'trace'",
                "trace-limit=99999999999999999999 | from 1 to 1000000",
                "draw-by-draw=0 | from 1 to",
                "delay=-1 | a time such as",
                "duration=0 | longer than 0",
                "paused,delay=1 | cannot go with",
                "errors=maybe | true or false",
                "include=glDraw.* | names like glClear",
                "counters=Nothing* | Unknown counter 'Nothing*'",
                "definitions=mine.yaml | needs 'counters'",
                "counters=GPUTime,definitions=absent.yaml | absent.yaml",
                "out=pom.xml | only a file whose name ends in .gpa is overwritten",
                "out=. | it is a folder",
                "out=no/such/x.gpa | there is no folder"
            })
    void aBadOptionNamesTheFix(String options, String message) {
        assertThatThrownBy(() -> AgentOptions.parse(options))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(message);
    }
}
