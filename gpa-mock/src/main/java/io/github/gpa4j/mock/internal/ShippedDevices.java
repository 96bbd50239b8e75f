package io.github.gpa4j.mock.internal;

import io.github.gpa4j.GpaException;
import io.github.gpa4j.internal.shared.text.Names;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** The device files inside this library. */
public final class ShippedDevices {
    private static final List<String> NAMES = List.of(
            "cypress",
            "pitcairn",
            "bonaire",
            "stoney",
            "polaris10",
            "polaris12",
            "vega10",
            "raven",
            "raven2",
            "renoir",
            "navi10",
            "navi21",
            "navi21-mesa22",
            "vangogh",
            "raphael_mendocino",
            "navi31",
            "gfx1150",
            "nve4-mesa22",
            "a630",
            "a740",
            "iris",
            "tgl",
            "dg2",
            "lnl");

    private ShippedDevices() {}

    /** Returns the devices' names: by vendor, the oldest chip first. */
    public static List<String> names() {
        return NAMES;
    }

    /** Reads a device, named in any letter case. */
    public static DeviceModel load(String device) {
        String name = Names.key(device);
        if (!NAMES.contains(name)) {
            throw new IllegalArgumentException("There is no mock device '" + Names.printable(device) + "'"
                    + Names.suggestion(device, NAMES) + " The devices are " + String.join(", ", NAMES) + ".");
        }
        String resource = "/META-INF/gpa4j/mock/" + name + ".yaml";
        try (InputStream in = ShippedDevices.class.getResourceAsStream(resource)) {
            if (in == null) {
                throw new GpaException("gpa-mock lacks " + resource + ". Keep META-INF/gpa4j when repackaging it.");
            }
            return DeviceFileReader.read(name + ".yaml", in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
