package com.example.game;

import static com.example.game.Game.expect;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Results;
import io.github.gpa4j.mock.MockBackend;
import io.github.gpa4j.report.Recorder;
import io.github.gpa4j.report.Report;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;

final class Reporting {
    private Reporting() {}

    /** Reaches each kind of resource in the jars: device files, definitions, descriptions and the page's scripts. */
    static void recordTheMock() throws IOException {
        MockBackend gpu = MockBackend.of("navi21");
        gpu.sample("shadows").reads("TexUnitBusy", 87.5);
        Path file = Files.createTempFile("game", ".gpa");
        try {
            try (GpaContext gpa = GpaContext.open(gpu);
                    Recorder recorder = Recorder.toFile(gpa, file)) {
                Results results = gpa.measure(gpa.enable("TexUnitBusy"), pass -> pass.beginSample("shadows").close());
                recorder.add("level", results);
                expect(!gpa.counter("TexUnitBusy").summary().isEmpty(), "TexUnitBusy has no description.");
            }
            for (Report.Format format : Report.Format.values()) {
                StringWriter text = new StringWriter();
                Report.of(file).write(format, text);
                expect(text.toString().contains("87.5"), text);
            }
            Report.of(file).commitFlightEvents();
        } finally {
            Files.delete(file);
        }
    }
}
