package io.github.gpa4j.agent.internal.link;

import java.lang.invoke.CallSite;
import java.lang.invoke.ConstantCallSite;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.MutableCallSite;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** Links call sites on their first use, and can turn them all back into the bare calls. */
public final class Linker {
    private final Function<Site, Probe> probes;
    private final Consumer<Throwable> fault;
    private final Map<MutableCallSite, MethodHandle> originals = new HashMap<>();
    private boolean detached;

    public Linker(Function<Site, Probe> probes, Consumer<Throwable> fault) {
        this.probes = probes;
        this.fault = fault;
    }

    /**
     * Returns a call site, and on any fault one that makes the bare call.
     *
     * @param request the look-up, name and type, then the count of own arguments and the original method, if any
     */
    public CallSite link(Object[] request) {
        MethodType type = (MethodType) request[2];
        MethodHandle original = request.length > 4 ? (MethodHandle) request[4] : MethodHandles.empty(type);
        try {
            Class<?> owner = ((MethodHandles.Lookup) request[0]).lookupClass();
            return link(new Site((String) request[1], owner, type, (Integer) request[3]), original);
        } catch (ReflectiveOperationException | RuntimeException | Error failure) {
            fault.accept(failure);
            return new ConstantCallSite(original);
        }
    }

    private CallSite link(Site site, MethodHandle original) throws ReflectiveOperationException {
        // The wrapper does this unguarded, so the classes that it takes must load here first.
        var unused = Caller.current();
        Probe probe = probes.apply(site);
        if (probe.isEmpty()) {
            return new ConstantCallSite(original);
        }
        MethodHandle wrapper = Wrapper.of(site, probe, original, fault);
        if (probe.keptAfterFault()) {
            return new ConstantCallSite(wrapper);
        }
        synchronized (originals) {
            MutableCallSite linked = new MutableCallSite(detached ? original : wrapper);
            originals.put(linked, original);
            return linked;
        }
    }

    public void detach() {
        synchronized (originals) {
            detached = true;
            originals.forEach(MutableCallSite::setTarget);
            MutableCallSite.syncAll(originals.keySet().toArray(MutableCallSite[]::new));
        }
    }
}
