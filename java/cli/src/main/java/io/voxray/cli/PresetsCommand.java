package io.voxray.cli;

import io.voxray.ColorMaps;
import io.voxray.Presets;
import io.voxray.io.PresetFiles;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "presets", description = "Lists the names that --preset takes.")
final class PresetsCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description = "Lists this file's presets instead.")
  @Nullable Path file;

  @Override
  public Integer call() throws IOException {
    PrintWriter out = spec.commandLine().getOut();
    if (file != null) {
      PresetFiles.names(file).forEach(name -> out.println(Main.printable(name)));
    } else {
      out.println("Presets:");
      Presets.all().keySet().forEach(name -> out.println("  " + name));
      out.println("Colour maps, for the suggested look:");
      ColorMaps.all().keySet().forEach(name -> out.println("  " + name));
    }
    return ExitCode.OK;
  }
}
