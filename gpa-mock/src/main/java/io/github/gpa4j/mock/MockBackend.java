package io.github.gpa4j.mock;

import io.github.gpa4j.Backend;
import io.github.gpa4j.MemorySnapshot;
import io.github.gpa4j.mock.internal.DeviceFileReader;
import io.github.gpa4j.mock.internal.ShippedDevices;
import io.github.gpa4j.mock.internal.SimulatedClocks;
import io.github.gpa4j.mock.internal.SimulatedGpu;
import io.github.gpa4j.spi.Driver;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;

/**
 * A GPU that does what a test tells it to. It keeps a real chip's limits on what fits in a pass, and its counters go
 * through the real formulas. Its clocks move only when told to, so a test never sleeps and gives the same numbers on
 * every machine.
 *
 * <p>Do work from inside a sample with {@link #elapse} and {@link #count}, or script a sample from outside with
 * {@link #sample}. A back end opens one context and is not thread-safe. Setters return this back end.
 */
public final class MockBackend extends Backend {
    private final SimulatedGpu gpu;

    private MockBackend(SimulatedGpu gpu) {
        this.gpu = gpu;
    }

    /** Returns a device with the portable counters and no hardware ones. */
    public static MockBackend generic() {
        return new MockBackend(SimulatedGpu.generic());
    }

    /**
     * Returns a shipped device, as its driver presents it.
     *
     * @param device one of {@link #deviceNames}, in any letter case
     * @throws IllegalArgumentException if there is no such device
     */
    public static MockBackend of(String device) {
        return new MockBackend(SimulatedGpu.of(ShippedDevices.load(device)));
    }

    /**
     * Returns the device in a device file, such as {@code gpa doctor --save} writes.
     *
     * @throws IllegalArgumentException with every fault in the file, or if it cannot be read
     */
    public static MockBackend load(Path deviceFile) {
        return new MockBackend(SimulatedGpu.of(DeviceFileReader.read(deviceFile)));
    }

    /** Returns the names that {@link #of} accepts. */
    public static List<String> deviceNames() {
        return ShippedDevices.names();
    }

    /**
     * Returns the ideal chip of a family: it has every block, and gives one reading for each copy. The family may come
     * from the context's own definition files, so an unknown one shows only as the reason why counters are lacking.
     */
    public static MockBackend ofFamily(String family) {
        return new MockBackend(SimulatedGpu.ideal(Objects.requireNonNull(family, "family")));
    }

    /**
     * Overrides a figure of the chip that formulas use, such as {@code NUM_SIMDS}.
     *
     * @throws IllegalStateException if a context has already asked for the hardware counters
     */
    public MockBackend constant(String name, double value) {
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException("The constant " + name + " is " + value + "; give a finite number.");
        }
        gpu.chip().constant(name, value);
        return this;
    }

    /** Keeps the GPU busy for a time, which goes to the open sample. The CPU's clock does not move. */
    public MockBackend elapse(Duration time) {
        gpu.timeline().workOnGpu(SimulatedClocks.nanos(time));
        return this;
    }

    /** Keeps the render thread busy for a time. By default the GPU time of the open sample does not grow. */
    public MockBackend elapseCpu(Duration time) {
        gpu.timeline().workOnCpu(SimulatedClocks.nanos(time));
        return this;
    }

    /**
     * Plays a driver that submits each command as it is issued. A GPU that has caught up then waits for the render
     * thread, and that goes into the open sample's GPU time. {@link #swapBuffers} waits only for the frame before.
     */
    public MockBackend submitEagerly() {
        gpu.timeline().submission(SimulatedClocks.Submission.EAGER);
        return this;
    }

    /**
     * Plays a driver that holds a frame's commands back until {@link #swapBuffers}, so that the GPU waits between
     * frames and not inside samples. The swap waits only for the frame before.
     */
    public MockBackend submitAtSwap() {
        gpu.timeline().submission(SimulatedClocks.Submission.AT_SWAP);
        return this;
    }

    /**
     * Makes something happen in the open sample. As on a real GPU, it is lost unless this pass reads that counter.
     *
     * @param rawCounter a portable count such as {@code VerticesSubmitted}, or a hardware event such as
     *     {@code TA.TA_BUSY} or {@code TA.15}
     * @param amount the total over the chip, which is spread evenly over the block's copies
     * @throws IllegalArgumentException if the device has no such raw counter
     */
    public MockBackend count(String rawCounter, double amount) {
        gpu.count(rawCounter, amount);
        return this;
    }

    /**
     * Makes a hardware event happen in one copy of its block. It is lost if the driver does not read that copy.
     *
     * @param copy counted from 0
     * @throws IllegalArgumentException if the device has no such event or copy
     */
    public MockBackend count(String event, int copy, double amount) {
        gpu.count(event, copy, amount);
        return this;
    }

    /** Returns the script of the sample at a path such as {@code scene/shadows}, for every later run of it. */
    public SampleScript sample(String path) {
        return new SampleScript(gpu, Objects.requireNonNull(path, "path"));
    }

    /**
     * Stands in for the buffer swap before {@code endFrame}: the CPU's clock waits until the GPU has done its work, and
     * late results come one frame closer.
     */
    public MockBackend swapBuffers() {
        gpu.timeline().swap();
        return this;
    }

    /**
     * Makes the results of each later pass or frame arrive only after so many calls of {@link #swapBuffers}, or at
     * {@link #finish}. Waiting does not bring them. With 0, the default, they arrive at once.
     */
    public MockBackend latency(int frames) {
        gpu.timeline().latency(frames);
        return this;
    }

    /** Stands in for {@code glFinish}: the CPU's clock waits for the GPU, and all late results arrive. */
    public MockBackend finish() {
        gpu.timeline().finish();
        return this;
    }

    /** Loses the results of the pass or frame in progress, or else of the next one. They never arrive. */
    public MockBackend loseResults() {
        gpu.faults().loseResults();
        return this;
    }

    /**
     * Gives the GPU a narrow timer that is about to wrap around.
     *
     * @param bits the timer's width, from 30 to 63; 36 is common
     * @param after how much time passes before it first wraps
     * @throws IllegalStateException if a context has been opened
     */
    public MockBackend wrapTimer(int bits, Duration after) {
        gpu.requireUnopened("narrow the timer");
        gpu.timeline().wrap(bits, SimulatedClocks.nanos(after));
        return this;
    }

    /** Sets the GPU's timer back to zero, as waking from sleep can. */
    public MockBackend resetClock() {
        gpu.timeline().reset();
        return this;
    }

    /** Sets the GPU's timer ahead with no time passing, as a faulty driver can. */
    public MockBackend jumpClock(Duration ahead) {
        gpu.timeline().jump(SimulatedClocks.nanos(ahead));
        return this;
    }

    /** Makes a raw counter read zero from now on whatever happens, with no error, as a broken one does. */
    public MockBackend deadCounter(String rawCounter) {
        gpu.kill(rawCounter);
        return this;
    }

    /** Loses the graphics context for good, as a GPU reset does. No more results arrive. */
    public MockBackend loseContext() {
        gpu.faults().loseContext();
        return this;
    }

    /** Sets one figure of later memory snapshots. Until one is set, they are unavailable. */
    public MockBackend memory(MemorySnapshot.Figure figure, long bytes) {
        gpu.memory(figure, bytes);
        return this;
    }

    /** Refuses a context's request for stable clocks, which is otherwise granted. */
    public MockBackend refuseStableClocks(String reason) {
        gpu.requireUnopened("refuse stable clocks");
        gpu.faults().refuseClocks(reason);
        return this;
    }

    @Override
    protected Driver connect() {
        return gpu.connect();
    }
}
