package io.github.gpa4j.report.internal.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import io.github.gpa4j.Frame;
import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.internal.shared.capture.Platform;
import io.github.gpa4j.report.Game;
import io.github.gpa4j.report.internal.format.ExclusiveFile;
import io.github.gpa4j.report.internal.format.Losses;
import io.github.gpa4j.report.internal.format.RecordingFile;
import io.github.gpa4j.report.internal.format.RecordingWriter;
import io.github.gpa4j.report.internal.model.EntrySink;
import io.github.gpa4j.report.internal.model.Header;
import io.github.gpa4j.report.internal.model.Loss;
import io.github.gpa4j.report.internal.summary.Summary;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PumpTest {
    /** More than the ring holds. */
    private static final int FLOOD = 30_000;

    private final Losses losses = new Losses();
    private final Game game = new Game();
    private Path file;
    private Disk disk;
    private Pump pump;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        file = folder.resolve("game.gpa");
        disk = new Disk(Files.newByteChannel(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE));
        RecordingWriter writer = new RecordingWriter("game.gpa", disk, losses);
        writer.header(new Header("", 0));
        pump = Pump.to(writer, losses);
    }

    @AfterEach
    void stop() {
        game.close();
    }

    @Test
    void aStuckDiskNeverHoldsUpTheGameAndEveryFrameIsWrittenOrCounted() throws IOException {
        disk.moving.acquireUninterruptibly();
        game.play(1, frame -> IntStream.range(0, FLOOD).forEach(i -> pump.offer(frame)));
        long dropped = losses.of(Loss.FRAMES);
        assertThat(dropped).isPositive();
        disk.moving.release();
        assertThat(pump.close(Duration.ofMinutes(2))).isTrue();

        Summary summary = read();
        assertThat(summary.frames().count()).isEqualTo(FLOOD - dropped);
        assertThat(summary.warnings()).containsExactly(Loss.FRAMES.sentence(dropped));
    }

    @Test
    void closingGivesUpOnADiskThatNeverAnswers() {
        disk.moving.acquireUninterruptibly();
        game.play(1, pump::offer);
        waitUntil(disk.moving::hasQueuedThreads);
        game.play(7, pump::offer);

        assertThat(pump.close(Duration.ofMillis(20))).isFalse();
        assertThat(losses.of(Loss.FRAMES)).isBetween(7L, 8L);
        assertThat(losses.failure().orElseThrow()).contains("did not answer");
        disk.moving.release();
        waitUntil(() -> !disk.isOpen());
    }

    @Test
    void aDiskThatFillsInTheMiddleOfALineLeavesAWholeFileAndIsUsedAgain() throws IOException {
        disk.room = 700;
        game.play(10, pump::offer);
        waitUntil(() -> losses.of(Loss.FRAMES) == 10);
        disk.room = Long.MAX_VALUE;
        game.play(5, pump::offer);
        pump.close(Duration.ofMinutes(2));

        Summary summary = read();
        assertThat(summary.frames().count()).isEqualTo(5);
        assertThat(summary.frames().gpuTime().mean()).isEqualTo(5e6);
        assertThat(summary.warnings()).containsExactly(Loss.FRAMES.sentence(10));
    }

    @Test
    void theRingWrapsRoundWithoutMixingFrames() {
        FrameQueue ring = new FrameQueue(FrameQueue.INITIAL_CAPACITY);
        Set<Capture> seen = new HashSet<>();
        game.play(1, frame -> {
            for (int i = 0; i < 3 * FLOOD; i++) {
                assertThat(ring.offer(frame)).isTrue();
                assertThatCode(() -> ring.take(ring.end()).delivery().to(new EntrySink() {
                            @Override
                            public void capture(Capture capture) {
                                seen.add(capture);
                            }
                        }))
                        .doesNotThrowAnyException();
            }
        });
        assertThat(seen).hasSize(1);
        assertThat(seen.iterator().next().paths()).containsExactly("scene", "scene/shadows");
        pump.close();
    }

    @Test
    void closingWaitsForASinkThatIsBusyAndNotStuck() {
        EntrySink slow = new EntrySink() {
            @Override
            public void capture(Capture capture) {
                long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(200);
                waitUntil(() -> System.nanoTime() - end > 0);
            }
        };
        Pump busy = Pump.to(slow, losses);
        game.play(1, busy::offer);

        assertThat(busy.close(Duration.ofMillis(1))).isTrue();
        assertThat(losses.of(Loss.FRAMES)).isZero();
        pump.close();
    }

    @Test
    void theRingGrowsForLargeFramesAndKeepsTheirOrder() {
        List<Integer> sizes = List.of(1, 110_000, 110_000, 2, 110_000);
        List<Integer> seen = new ArrayList<>();
        EntrySink sink = new EntrySink() {
            @Override
            public void capture(Capture capture) {
                seen.add(capture.runs().size());
            }
        };
        Pump growing = Pump.to(sink, losses, new GrowingFrameQueue(64 << 20));
        sizes.forEach(runs -> growing.offer(frameOf(runs)));

        assertThat(growing.close()).isTrue();
        assertThat(seen).isEqualTo(sizes);
        pump.close();
    }

    @Test
    void aFrameThatCanNeverFitIsBlamedOnItsSize() throws IOException {
        Path small = file.resolveSibling("small.gpa");
        RecordingWriter writer = new RecordingWriter("small.gpa", ExclusiveFile.create(small), losses);
        writer.header(new Header("", 0));
        pump.close();
        Pump fixed = Pump.to(writer, losses, new GrowingFrameQueue(0));
        fixed.offer(frameOf(110_000));
        fixed.offer(frameOf(1));
        fixed.close();

        assertThat(losses.failure().orElseThrow()).contains("more values than the recorder can hold");
        Summary summary = Summary.of(RecordingFile.at(small), done -> {});
        assertThat(summary.frames().count()).isEqualTo(1);
        assertThat(summary.warnings()).singleElement().asString().contains("dropped 1 ", "too large");
    }

    /** A run takes five words, so the ring that a pump starts with holds about 105,000. */
    private static Frame frameOf(int runs) {
        return new Capture(
                        "",
                        Capture.Timing.from(0),
                        List.of(),
                        List.of(new Capture.Sample("draw", Capture.NO_PARENT, runs, 0, List.of(), List.of())),
                        Collections.nCopies(runs, new Capture.Run(0, 0, 0, 0, 0)),
                        Map.of())
                .asFrame(Platform.UNKNOWN);
    }

    private Summary read() throws IOException {
        return Summary.of(RecordingFile.at(file), done -> {});
    }

    private static void waitUntil(BooleanSupplier condition) {
        long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(2);
        while (!condition.getAsBoolean()) {
            assertThat(deadline - System.nanoTime()).as("time left").isPositive();
            LockSupport.parkNanos(1_000_000);
        }
    }

    /** A real file that can be held still, or run out of room part of the way through a write. */
    private static final class Disk implements SeekableByteChannel {
        final Semaphore moving = new Semaphore(1);
        volatile long room = Long.MAX_VALUE;
        private final SeekableByteChannel file;

        Disk(SeekableByteChannel file) {
            this.file = file;
        }

        @Override
        public int write(ByteBuffer bytes) throws IOException {
            moving.acquireUninterruptibly();
            moving.release();
            int fits = (int) Math.min(bytes.remaining(), room - file.size());
            if (fits <= 0) {
                throw new IOException("No space left on device");
            }
            int written = file.write(bytes.slice().limit(fits));
            bytes.position(bytes.position() + written);
            return written;
        }

        @Override
        public int read(ByteBuffer bytes) throws IOException {
            return file.read(bytes);
        }

        @Override
        public long position() throws IOException {
            return file.position();
        }

        @Override
        public SeekableByteChannel position(long position) throws IOException {
            return file.position(position);
        }

        @Override
        public long size() throws IOException {
            return file.size();
        }

        @Override
        public SeekableByteChannel truncate(long size) throws IOException {
            return file.truncate(size);
        }

        @Override
        public boolean isOpen() {
            return file.isOpen();
        }

        @Override
        public void close() throws IOException {
            file.close();
        }
    }
}
