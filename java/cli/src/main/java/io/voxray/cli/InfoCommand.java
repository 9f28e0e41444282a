package io.voxray.cli;

import io.voxray.Vec3;
import io.voxray.io.VolumeFile;
import io.voxray.io.VolumeFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

@Command(name = "info", description = "Describes a volume.")
final class InfoCommand implements Callable<Integer> {
  @Spec CommandSpec spec;
  @Mixin VolumeOptions volume;

  @Parameters(paramLabel = "PATH", description = "A volume's file or folder.")
  Path path;

  @Option(names = "--json", description = "Prints one JSON object.")
  boolean json;

  @Option(
      names = "--at",
      paramLabel = "x,y,z[,channel,time]",
      converter = PointParser.class,
      description = "Adds the value of the voxel nearest to a point in the world. May be repeated.")
  List<VolumeReport.Point> points = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    VolumeReport report;
    try (ProgressLine progress = ProgressLine.of(spec.commandLine())) {
      VolumeFile file = VolumeFiles.open(path, volume.with(progress));
      report = new VolumeReport(file, points);
    }
    spec.commandLine().getOut().println(json ? report.toJson() : report.toText());
    return ExitCode.OK;
  }

  static final class PointParser implements ITypeConverter<VolumeReport.Point> {
    @Override
    public VolumeReport.Point convert(String text) {
      String[] parts = text.strip().split("\\s*,\\s*", -1);
      try {
        if (parts.length >= 3 && parts.length <= 5) {
          var world =
              new Vec3(
                  Double.parseDouble(parts[0]),
                  Double.parseDouble(parts[1]),
                  Double.parseDouble(parts[2]));
          if (Double.isFinite(world.length())) {
            return new VolumeReport.Point(world, index(parts, 3), index(parts, 4));
          }
        }
      } catch (NumberFormatException e) {
        // Refused below, like any other wrong form.
      }
      throw new TypeConversionException("'" + text + "' is not of the form x,y,z[,channel,time]");
    }

    private static int index(String[] parts, int place) {
      return place < parts.length ? Integer.parseInt(parts[place]) : 0;
    }
  }
}
