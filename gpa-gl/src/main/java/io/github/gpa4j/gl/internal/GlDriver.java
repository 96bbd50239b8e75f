package io.github.gpa4j.gl.internal;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.MemorySnapshot;
import io.github.gpa4j.gl.internal.calls.ContextInfo;
import io.github.gpa4j.gl.internal.calls.Gl;
import io.github.gpa4j.gl.internal.intel.PerfQueries;
import io.github.gpa4j.gl.internal.monitor.Monitors;
import io.github.gpa4j.gl.internal.query.DispatchWatch;
import io.github.gpa4j.gl.internal.query.QueryBufferGuard;
import io.github.gpa4j.gl.internal.query.QueryPlan;
import io.github.gpa4j.gl.internal.query.QueryTargets;
import io.github.gpa4j.gl.internal.query.Timer;
import io.github.gpa4j.gl.internal.spans.CounterExtension;
import io.github.gpa4j.gl.internal.spans.SpanSource;
import io.github.gpa4j.spi.Catalog;
import io.github.gpa4j.spi.DeviceFacts;
import io.github.gpa4j.spi.Driver;
import io.github.gpa4j.spi.Hardware;
import io.github.gpa4j.spi.MemoryFigures;
import io.github.gpa4j.spi.PassRequest;
import io.github.gpa4j.spi.Query;
import io.github.gpa4j.spi.Selection;
import io.github.gpa4j.spi.Track;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A GL context as the core sees it. Whatever {@code GPUTime} does not need is made when it is first wanted. */
final class GlDriver implements Driver {
    private static final int RESET_NOTIFICATION_STRATEGY = 0x8256;
    private static final int LOSE_CONTEXT_ON_RESET = 0x8252;
    /** Asking about a query that is still on the driver's own thread waits for that thread. */
    private static final int POLL_LAG = 7;

    private final Gl gl;
    private final ContextInfo info;
    private final Timer timer;
    private final boolean canBeLost;
    private final Map<Query, Optional<String>> lacks = new HashMap<>();
    private final @Nullable DispatchWatch dispatches;
    private DeviceFacts device;
    private @Nullable CounterExtension extension;
    private @Nullable DebugGroups debugGroups;
    private boolean lost;

    GlDriver(Gl gl, ContextInfo info) {
        this.gl = gl;
        this.info = info;
        timer = new Timer(gl, info);
        device = new DeviceFacts(info.vendor, info.renderer, info.version, OptionalInt.empty(), false);
        boolean mesaOnIntel = info.has(PerfQueries.EXTENSION) && info.version.contains("Mesa");
        dispatches = mesaOnIntel ? new DispatchWatch(gl, info) : null;
        boolean robust = info.desktop(45, "GL_ARB_robustness")
                || info.es(32)
                || info.has("GL_KHR_robustness")
                || info.has("GL_EXT_robustness");
        canBeLost = robust && gl.integer(RESET_NOTIFICATION_STRATEGY) == LOSE_CONTEXT_ON_RESET;
    }

    private CounterExtension extension() {
        if (extension == null) {
            // Intel's drivers may offer both extensions, and their own has units and whole metric sets.
            extension = info.has(PerfQueries.EXTENSION) ? new PerfQueries(gl, device) : new Monitors(gl, info, device);
        }
        return extension;
    }

    /** Returns whether a GL call made now reaches our objects. In another context it would reach someone else's. */
    boolean usable() {
        return gl.isCurrent() && !lost();
    }

    @Override
    public DeviceFacts device() {
        if (extension != null && device.pciId().isEmpty() && extension.pciId().isPresent()) {
            device = new DeviceFacts(info.vendor, info.renderer, info.version, extension.pciId(), false);
        }
        return device;
    }

    @Override
    public @Nullable String whyLacking(Query query) {
        if (query == Query.TIME) {
            return timer.lack;
        }
        Optional<String> lack = lacks.get(query);
        if (lack == null) {
            lack = Optional.ofNullable(QueryTargets.whyLacking(query, gl, info));
            lacks.put(query, lack);
        }
        return lack.orElse(null);
    }

    @Override
    public Hardware hardware(Catalog catalog) {
        return extension().hardware(catalog);
    }

    /** Time goes outermost, so that it covers the others' cost, and hardware events innermost, so that they do not. */
    @Override
    public Selection prepare(PassRequest request) {
        List<SpanSource.Plan> plans = new ArrayList<>();
        boolean watched = dispatches != null && worthWatching(request);
        if (dispatches != null && watched) {
            plans.add(dispatches.plan(request));
        }
        for (int input = 0; input < request.inputs().size(); input++) {
            if (request.inputs().get(input) instanceof Query query
                    && !(watched && query == Query.COMPUTE_SHADER_INVOCATIONS)) {
                plans.add(query == Query.TIME ? 0 : plans.size(), new QueryPlan(gl, info, timer, query, input));
            }
        }
        if (!request.events().isEmpty()) {
            plans.add(extension().prepare(request));
        }
        return new GlSelection(request, plans);
    }

    /** Watching would slow a pass that only takes times, which is meant to be on in every frame. */
    private boolean worthWatching(PassRequest request) {
        return request.inputs().contains(Query.COMPUTE_SHADER_INVOCATIONS)
                || (!request.events().isEmpty() && whyLacking(Query.COMPUTE_SHADER_INVOCATIONS) == null);
    }

    @Override
    public boolean canBegin(Selection selection) {
        List<SpanSource.Plan> plans = ((GlSelection) selection).plans();
        for (int i = 0; i < plans.size(); i++) {
            if (!plans.get(i).canBegin()) {
                return false;
            }
        }
        return true;
    }

    @Override
    public Track newTrack() {
        return new GlTrack(this, new QueryBufferGuard(gl, info));
    }

    @Override
    public boolean current() {
        return gl.isCurrent();
    }

    /**
     * A lost context writes no result for any call. That is the test here, because {@code glGetGraphicsResetStatus} may
     * report a reset only once, and the application needs that report to recover.
     */
    @Override
    public boolean lost() {
        if (canBeLost && !lost && gl.isCurrent()) {
            lost = gl.integer(RESET_NOTIFICATION_STRATEGY) != LOSE_CONTEXT_ON_RESET;
        }
        return lost;
    }

    @Override
    public void flush() {
        gl.flush();
    }

    @Override
    public int pollLag() {
        return POLL_LAG;
    }

    @Override
    public int timestampBits() {
        return timer.timestampBits > 0 ? timer.timestampBits : Long.SIZE;
    }

    @Override
    public long gpuNanos() {
        return timer.now();
    }

    @Override
    public MemorySnapshot memory() {
        return lost() ? MemoryFigures.unavailable("the GL context was lost") : GpuMemory.read(gl, info);
    }

    @Override
    public Clocks holdClocks() {
        return extension().holdClocks();
    }

    @Override
    public void releaseClocks() {
        // Otherwise close restores them, without a GL call.
        if (usable()) {
            extension().releaseClocks();
        }
    }

    @Override
    public boolean pushDebugGroup(String name) {
        if (debugGroups == null) {
            debugGroups = new DebugGroups(gl, info);
        }
        return debugGroups.push(name);
    }

    @Override
    public void popDebugGroup() {
        if (debugGroups != null) {
            debugGroups.pop();
        }
    }

    @Override
    public void close() {
        if (extension != null) {
            extension.close(usable());
        }
    }
}
