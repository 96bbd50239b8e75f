package io.github.gpa4j.cli;

import io.github.gpa4j.GpaException;
import io.github.gpa4j.cli.gl.OffscreenContext;
import io.github.gpa4j.cli.opencl.OpenClDevice;
import io.github.gpa4j.cli.vk.VulkanDevice;
import io.github.gpa4j.internal.shared.device.KnownCounters;
import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.mock.MockBackend;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that choose a device: this machine's GPU, through GL, unless another is named. */
public final class DeviceOptions {
    private static final String GENERIC = "generic";

    @Option(
            names = "--device",
            paramLabel = "NAME",
            description = "Simulate a device such as navi21, a family such as gfx11, or a device file, "
                    + "in place of this machine's GPU. Or use that GPU through Vulkan: vulkan. "
                    + "Or an OpenCL device: opencl, opencl:1 and so on.")
    private @Nullable String device;

    @Mixin
    private DefinitionOptions definitions = new DefinitionOptions();

    /** Returns whether a simulated device was asked for. */
    public boolean simulated() {
        return device != null && !openCl() && !vulkan();
    }

    /** Returns whether an OpenCL device was asked for. */
    public boolean openCl() {
        return device != null && OpenClDevice.isName(device.strip());
    }

    /** Returns whether Vulkan was asked for. */
    public boolean vulkan() {
        return device != null && device.strip().equalsIgnoreCase(VulkanDevice.NAME);
    }

    /** Returns whether any device was asked for. */
    public boolean named() {
        return device != null;
    }

    /** Returns the user's definition files. */
    public List<Path> definitionFiles() {
        return definitions.files();
    }

    /**
     * Opens the chosen device.
     *
     * @throws GpaException if that is this machine's GPU, and there is no usable OpenGL
     */
    public OpenDevice open() throws IOException {
        return open(definitionFiles());
    }

    /** Like {@link #open()}, with these definition files in place of the option's. */
    public OpenDevice open(List<Path> files) throws IOException {
        if (vulkan()) {
            return OpenDevice.on(new VulkanDevice(), files);
        }
        if (device != null) {
            return openCl()
                    ? OpenDevice.on(OpenClDevice.named(device.strip()), files)
                    : OpenDevice.simulated(mock(device.strip(), files), files);
        }
        OffscreenContext context;
        try {
            context = OffscreenContext.create();
        } catch (GpaException failure) {
            throw new GpaException(
                    failure.getMessage() + "\nA simulated device needs none: try --device navi21.", failure);
        }
        return OpenDevice.on(context, files);
    }

    /** Names come before files, so that a stray file cannot change what a name means. */
    private MockBackend mock(String name, List<Path> files) throws IOException {
        List<String> devices = MockBackend.deviceNames();
        if (name.equalsIgnoreCase(GENERIC)) {
            return MockBackend.generic();
        }
        if (devices.stream().anyMatch(name::equalsIgnoreCase)) {
            return MockBackend.of(name);
        }
        List<String> families = KnownCounters.load(files).families();
        if (families.stream().anyMatch(name::equalsIgnoreCase)) {
            return MockBackend.ofFamily(name);
        }
        if (isFile(name)) {
            return MockBackend.load(Path.of(name));
        }
        List<String> names = Stream.of(devices, families, List.of(VulkanDevice.NAME))
                .flatMap(List::stream)
                .toList();
        throw new IllegalArgumentException("'" + name + "' is no device, family or file" + Names.suggestion(name, names)
                + "\nDevices: " + GENERIC + ", " + String.join(", ", devices)
                + "\nFamilies: " + String.join(", ", families));
    }

    private static boolean isFile(String name) {
        try {
            return !name.isEmpty() && Files.exists(Path.of(name));
        } catch (InvalidPathException notAPath) {
            return false;
        }
    }
}
