package io.github.gpa4j.cli;

import io.github.gpa4j.GpaException;
import io.github.gpa4j.cli.agent.ControlCommand;
import io.github.gpa4j.cli.agent.RunCommand;
import io.github.gpa4j.cli.counters.CheckCommand;
import io.github.gpa4j.cli.counters.CountersCommand;
import io.github.gpa4j.cli.counters.ExplainCommand;
import io.github.gpa4j.cli.counters.PlanCommand;
import io.github.gpa4j.cli.demo.DemoCommand;
import io.github.gpa4j.cli.doctor.DoctorCommand;
import io.github.gpa4j.cli.report.CompareCommand;
import io.github.gpa4j.cli.report.ProgramCommand;
import io.github.gpa4j.cli.report.ReportCommand;
import io.github.gpa4j.cli.shader.ShaderCommand;
import io.github.gpa4j.cli.view.ViewCommand;
import io.github.gpa4j.internal.shared.text.Names;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The entry point. Exit status 0 is success, 1 a check that failed, and 2 a command that could not be carried out. */
@Command(
        name = "gpa",
        description = "Named GPU counters for the JVM.",
        mixinStandardHelpOptions = true,
        versionProvider = BuildVersion.class,
        scope = ScopeType.INHERIT,
        subcommands = {
            DemoCommand.class,
            DoctorCommand.class,
            CountersCommand.class,
            ExplainCommand.class,
            PlanCommand.class,
            CheckCommand.class,
            RunCommand.class,
            ControlCommand.class,
            ViewCommand.class,
            ReportCommand.class,
            CompareCommand.class,
            ProgramCommand.class,
            ShaderCommand.class
        })
public final class Gpa {
    private static final int NOT_CARRIED_OUT = 2;

    private Gpa() {}

    /** Runs one command and exits with its status. */
    public static void main(String[] args) {
        CommandLine command = commandLine();
        if (Progress.onTerminal()) {
            System.exit(execute(command, args));
        }
        System.exit(executeInto(new FileOutputStream(FileDescriptor.out), command, args));
    }

    /** A file or a pipe gets the same bytes in every locale, and a full disk is never taken for success. */
    static int executeInto(OutputStream target, CommandLine command, String... args) {
        RedirectedOutput out = new RedirectedOutput(target);
        command.setOut(new PrintWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8), true));
        command.setExecutionExceptionHandler((failure, failed, parsed) -> {
            boolean onlyTheOutput =
                    failure instanceof IOException && failed.getOut().checkError();
            return onlyTheOutput ? 0 : explain(failure, failed.getErr());
        });
        int status = execute(command, args);
        Optional<String> loss = out.loss();
        loss.ifPresent(cause -> command.getErr().println("gpa: The output is incomplete: " + cause + "."));
        return loss.isPresent() ? NOT_CARRIED_OUT : status;
    }

    /** The JVM ends with status 1 on an error, which a build would take for a check that failed. */
    private static int execute(CommandLine command, String... args) {
        try {
            return command.execute(args);
        } catch (OutOfMemoryError full) {
            command.getErr().println("gpa: Out of memory. Allow more, as with JDK_JAVA_OPTIONS=-Xmx4g.");
            return NOT_CARRIED_OUT;
        } catch (Error fault) {
            return explain(fault, command.getErr());
        }
    }

    /** Returns the command line, for tests to run with their own output. */
    public static CommandLine commandLine() {
        CommandLine gpa = new CommandLine(new Gpa());
        CommandLine.IParameterExceptionHandler usage = gpa.getParameterExceptionHandler();
        return gpa.setParameterExceptionHandler((failure, args) -> usage.handleParseException(printable(failure), args))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setExecutionStrategy(Gpa::runAndFlush)
                .setExecutionExceptionHandler((failure, command, parsed) -> explain(failure, command.getErr()));
    }

    /** Picocli quotes a wrong argument as it is, and one that a shell expanded can be any file's name. */
    private static CommandLine.ParameterException printable(CommandLine.ParameterException failure) {
        String message = String.valueOf(failure.getMessage());
        String escaped = Names.printableLines(message);
        return escaped.equals(message)
                ? failure
                : new CommandLine.ParameterException(failure.getCommandLine(), escaped, failure);
    }

    private static int explain(Throwable failure, PrintWriter err) {
        if (isExplained(failure)) {
            err.println("gpa: " + Names.printableLines(explanation(failure)));
        } else {
            StringWriter trace = new StringWriter();
            failure.printStackTrace(new PrintWriter(trace));
            err.print(Names.printableLines(trace.toString()));
        }
        return NOT_CARRIED_OUT;
    }

    /** A writer flushes by itself only on {@code println}, and tables are printed whole. */
    private static int runAndFlush(ParseResult parsed) {
        try {
            return new CommandLine.RunLast().execute(parsed);
        } finally {
            for (CommandLine command : parsed.asCommandLineList()) {
                command.getOut().flush();
                command.getErr().flush();
            }
        }
    }

    /** The JDK's commonest file errors have the path as their whole message. */
    private static String explanation(Throwable failure) {
        if (failure instanceof UncheckedIOException wrapper
                && wrapper.getCause() instanceof FileSystemException cause
                && cause.toString().equals(wrapper.getMessage())) {
            return explanation(cause);
        }
        if (failure instanceof NoSuchFileException missing && missing.getReason() == null) {
            return missing.getFile() + ": no such file or directory.";
        }
        if (failure instanceof AccessDeniedException denied && denied.getReason() == null) {
            return denied.getFile() + ": permission denied.";
        }
        return String.valueOf(failure.getMessage());
    }

    /** These carry a message that names the cause and the fix; anything else is a fault of ours. */
    private static boolean isExplained(Throwable failure) {
        return failure instanceof IllegalArgumentException
                || failure instanceof GpaException
                || failure instanceof IOException
                || failure instanceof UncheckedIOException;
    }
}
