package io.github.gpa4j.testkit;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicTest;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Both ends of running JUnit in a child: there it prints a line for each test, and here it reads them back. */
final class ChildTests implements TestExecutionListener {
    private static final String MARK = "##test\t";

    /** Runs the test classes named. */
    public static void main(String[] classNames) {
        LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request();
        for (String name : classNames) {
            request.selectors(DiscoverySelectors.selectClass(name));
        }
        request.filters(EngineFilter.includeEngines("junit-jupiter", "jqwik"));
        request.configurationParameter("jqwik.database", "");
        LauncherFactory.create().execute(request.build(), new ChildTests());
    }

    static List<DynamicTest> mirror(Outcome outcome) {
        List<DynamicTest> tests = outcome.out()
                .lines()
                .filter(line -> line.startsWith(MARK))
                .map(line -> mirror(line.split("\t", -1)))
                .toList();
        Assertions.assertFalse(tests.isEmpty(), () -> "The child ran no test: " + outcome);
        return tests;
    }

    private static DynamicTest mirror(String[] fields) {
        TestExecutionResult.Status status = TestExecutionResult.Status.valueOf(fields[1]);
        String name = decode(fields[2]);
        String detail = name + ": " + decode(fields[3]);
        return DynamicTest.dynamicTest(name, () -> {
            Assumptions.assumeFalse(status == TestExecutionResult.Status.ABORTED, detail);
            if (status == TestExecutionResult.Status.FAILED) {
                Assertions.fail(detail);
            }
        });
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        if (test.isTest() || result.getStatus() != TestExecutionResult.Status.SUCCESSFUL) {
            String detail = result.getThrowable().map(ChildTests::describe).orElse("");
            System.out.println("\n" + MARK + result.getStatus() + "\t" + encode(test.getLegacyReportingName()) + "\t"
                    + encode(detail));
        }
    }

    private static String describe(Throwable failure) {
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        return trace.toString()
                .lines()
                .filter(line -> !line.startsWith("\tat org.junit.") && !line.startsWith("\tat java.base/"))
                .collect(Collectors.joining("\n"));
    }

    private static String encode(String text) {
        return Base64.getEncoder().encodeToString(text.getBytes(StandardCharsets.UTF_8));
    }

    private static String decode(String field) {
        return new String(Base64.getDecoder().decode(field), StandardCharsets.UTF_8);
    }
}
