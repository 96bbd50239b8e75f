package io.github.gpa4j.cli.opencl;

import io.github.gpa4j.GpaException;
import io.github.gpa4j.cli.OpenDevice;
import io.github.gpa4j.cli.Paragraph;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;

/** Lists the OpenCL devices, with what each offers. */
public final class OpenClSummary {
    private OpenClSummary() {}

    /** Prints a section. A machine with no OpenCL gets the reason, which is no failure. */
    public static void print(List<Path> definitions, PrintWriter out) {
        out.println();
        out.println("OpenCL");
        try {
            for (OpenClDevice device : OpenClDevice.all()) {
                String label = "  " + device.name() + "  ";
                out.print(Paragraph.wrap(label, device.device().facts().toString()));
                out.print(Paragraph.wrap(" ".repeat(label.length()), offer(device, definitions)));
            }
        } catch (GpaException none) {
            out.print(Paragraph.wrap("  ", String.valueOf(none.getMessage())));
        }
        out.flush();
    }

    private static String offer(OpenClDevice device, List<Path> definitions) {
        try (OpenDevice open = OpenDevice.on(device, definitions)) {
            return open.gpa().counters().size() + " named counters; memory "
                    + open.gpa().memory() + ". 'gpa doctor --device " + device.name() + "' checks it.";
        } catch (GpaException | IllegalArgumentException failure) {
            return "Cannot open it: " + failure.getMessage();
        }
    }
}
