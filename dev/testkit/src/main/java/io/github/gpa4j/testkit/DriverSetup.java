package io.github.gpa4j.testkit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The environment that makes a process use one GL or Vulkan driver. Each factory {@linkplain Needs needs}
 * that driver's files.
 *
 * @param name what to call it in a message
 * @param environment the variables to set
 * @param loader the command that starts a JVM on another C library than the system's; empty for none
 */
public record DriverSetup(String name, Map<String, String> environment, List<String> loader) {
    private static final Path SYSTEM_LIBRARIES = Path.of("/usr/lib/x86_64-linux-gnu");
    private static final Path MESA_VENDOR_FILE = Path.of("/usr/share/glvnd/egl_vendor.d/50_mesa.json");

    /** Copies the variables. */
    public DriverSetup {
        environment = Map.copyOf(environment);
        loader = List.copyOf(loader);
    }

    /** Makes one that runs on the system's C library. */
    public DriverSetup(String name, Map<String, String> environment) {
        this(name, environment, List.of());
    }

    /** Returns the environment as it is, for a process that needs no GL. */
    public static DriverSetup inherited() {
        return new DriverSetup("the inherited environment", Map.of());
    }

    /** Returns a machine whose EGL and GLX find no driver. */
    public static DriverSetup noDriver() {
        Needs.file(SYSTEM_LIBRARIES.resolve("libEGL.so.1"));
        return new DriverSetup(
                "no driver",
                Map.of("__EGL_VENDOR_LIBRARY_FILENAMES", "/dev/null", "DISPLAY", "", "WAYLAND_DISPLAY", ""));
    }

    /** Returns Mesa's software renderer. */
    public static DriverSetup llvmpipe(Mesa mesa) {
        return mesa("llvmpipe", mesa).with("LIBGL_ALWAYS_SOFTWARE", "1").with("GALLIUM_DRIVER", "llvmpipe");
    }

    /** Returns the real radeonsi driver over {@code dev/gpus/counting-gpu.c}, as a chip such as {@code navi21}. */
    public static DriverSetup radeonsi(String chip, Mesa mesa) {
        Path countingGpu = Needs.file(cache().resolve("libcounting-gpu.so"));
        return mesa("radeonsi " + chip, mesa)
                .with("LD_PRELOAD", countingGpu + ":" + shim("amdgpu", mesa))
                .with("AMDGPU_GPU_ID", chip);
    }

    /** Returns Mesa's software Vulkan driver. The validation layer is there for a program that asks for it. */
    public static DriverSetup lavapipe(Mesa mesa) {
        return vulkan("lavapipe", "lvp", mesa);
    }

    /** Returns the real RADV driver over {@code dev/gpus/counting-gpu.c}, with the validation layer on offer. */
    public static DriverSetup radv(String chip, Mesa mesa) {
        Path countingGpu = Needs.file(cache().resolve("libcounting-gpu.so"));
        Path shim = Needs.file(cache().resolve("vulkan/25/usr/lib/x86_64-linux-gnu/libamdgpu_noop_drm_shim.so"));
        return vulkan("RADV " + chip, "radeon", mesa)
                .with("LD_PRELOAD", countingGpu + ":" + shim)
                .with("AMDGPU_GPU_ID", chip);
    }

    /** Returns the real iris or crocus driver over {@code dev/gpus/counting-intel.c}, as a chip such as {@code tgl}. */
    public static DriverSetup intel(String chip, Mesa mesa) {
        return mesa("Intel " + chip, mesa)
                .with(
                        "LD_PRELOAD",
                        Needs.file(cache().resolve("libcounting-intel.so")).toString())
                .with("COUNTING_INTEL_CHIP", chip);
    }

    /** Returns the real freedreno driver over {@code dev/gpus/counting-adreno.c}, as a model such as 630. */
    public static DriverSetup freedreno(int model) {
        Path countingGpu = Needs.file(cache().resolve("libcounting-adreno.so"));
        return mesa("freedreno " + model, Mesa.V26)
                .with("LD_PRELOAD", countingGpu + ":" + shim("freedreno", Mesa.V26))
                .with("FD_GPU_ID", String.valueOf(model))
                .with("FD_MESA_DEBUG", "perfcntrs,sysmem");
    }

    /** Returns Mesa 25's zink, which turns GL into Vulkan, over lavapipe. */
    public static DriverSetup zink() {
        Map<String, String> vulkan = lavapipe(Mesa.V25).environment;
        return mesa("zink", Mesa.V25)
                .with("LD_LIBRARY_PATH", libraries(Mesa.V25) + ":" + vulkan.get("LD_LIBRARY_PATH"))
                .with("VK_ICD_FILENAMES", Objects.requireNonNull(vulkan.get("VK_ICD_FILENAMES")))
                .with("LIBGL_ALWAYS_SOFTWARE", "1")
                .with("MESA_LOADER_DRIVER_OVERRIDE", "zink")
                .with("GALLIUM_DRIVER", "zink");
    }

    /** Returns nouveau on its shim, which counts nothing, as a chipset such as {@code e4}. */
    public static DriverSetup nouveau(String chipset, Mesa mesa) {
        return mesa("nouveau " + chipset, mesa)
                .with("LD_PRELOAD", shim("nouveau", mesa))
                .with("NOUVEAU_CHIPSET", chipset);
    }

    /** Returns r600 on its shim, which counts nothing, as a Cypress. */
    public static DriverSetup r600(Mesa mesa) {
        return mesa("r600", mesa)
                .with("LD_PRELOAD", shim("radeon", mesa))
                .with("MESA_LOADER_DRIVER_OVERRIDE", "r600")
                .with("RADEON_GPU_ID", "CYPRESS");
    }

    /** Returns the library that is built from {@code dev/gpus/amd-windows-gl.c}, for a test to load itself. */
    public static Path amdWindowsStandIn() {
        return Needs.file(cache().resolve("libamd-windows-gl.so"));
    }

    /** Returns a copy with one more variable. */
    public DriverSetup with(String variable, String value) {
        Map<String, String> changed = new HashMap<>(environment);
        changed.put(variable, value);
        return new DriverSetup(name, changed, loader);
    }

    @Override
    public String toString() {
        return name;
    }

    private static DriverSetup mesa(String driver, Mesa mesa) {
        Needs.file(SYSTEM_LIBRARIES.resolve("libEGL.so.1"));
        Needs.file(SYSTEM_LIBRARIES.resolve("libGL.so.1"));
        DriverSetup setup = new DriverSetup(driver + " on Mesa " + mesa, Map.of())
                .with(
                        "__EGL_VENDOR_LIBRARY_FILENAMES",
                        Needs.file(MESA_VENDOR_FILE).toString())
                .with("__GLX_VENDOR_LIBRARY_NAME", "mesa");
        if (mesa == Mesa.V22) {
            Needs.that(systemHasMesa22(), "Debian 12's own Mesa 22 as the system's driver");
            return setup;
        }
        Path libraries = libraries(mesa);
        if (mesa == Mesa.V25) {
            return setup.with("LD_LIBRARY_PATH", libraries.toString());
        }
        Path java = Path.of(System.getProperty("java.home"), "lib");
        String path = libraries + ":" + java + ":" + java.resolve("server");
        return new DriverSetup(
                setup.name,
                // An older Mesa that starts meanwhile shrinks the shared cache's index, which crashes this one.
                setup.with("MESA_SHADER_CACHE_DISABLE", "true").environment,
                List.of(libraries.resolve("ld-linux-x86-64.so.2").toString(), "--library-path", path));
    }

    private static DriverSetup vulkan(String driver, String manifest, Mesa mesa) {
        Path drivers = cache().resolve("vulkan/" + mesa.name().substring(1) + "/usr");
        Path tools = cache().resolve("vulkan/tools/usr");
        Path icd = Needs.file(drivers.resolve("share/vulkan/icd.d/" + manifest + "_icd.json"));
        String libraries = "lib/x86_64-linux-gnu";
        return new DriverSetup(driver + " on Mesa " + mesa, Map.of())
                .with("VK_ICD_FILENAMES", icd.toString())
                .with(
                        "VK_LAYER_PATH",
                        tools.resolve("share/vulkan/explicit_layer.d").toString())
                .with("LD_LIBRARY_PATH", drivers.resolve(libraries) + ":" + tools.resolve(libraries));
    }

    private static boolean systemHasMesa22() {
        try {
            // Debian's backport of Mesa 25 has no libglapi.
            return Files.readString(Path.of("/etc/debian_version")).startsWith("12.")
                    && Files.exists(SYSTEM_LIBRARIES.resolve("libglapi.so.0"));
        } catch (IOException notDebian) {
            return false;
        }
    }

    private static String shim(String kernelDriver, Mesa mesa) {
        return Needs.file(libraries(mesa).resolve("lib" + kernelDriver + "_noop_drm_shim.so"))
                .toString();
    }

    /** Mesa 22 has no shims of its own, and takes those of 25. */
    private static Path libraries(Mesa mesa) {
        return Needs.file(cache().resolve((mesa == Mesa.V26 ? "mesa26" : "mesa25") + "/root/usr/lib/x86_64-linux-gnu"));
    }

    /** Returns the folder into which {@code scripts/set-up-drivers} puts what is not a Debian package. */
    public static Path cache() {
        String caches = System.getenv().getOrDefault("XDG_CACHE_HOME", "");
        String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
        return caches.isEmpty() ? Path.of(home, ".cache", "gpa4j") : Path.of(caches, "gpa4j");
    }
}
