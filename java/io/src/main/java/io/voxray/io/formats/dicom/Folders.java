package io.voxray.io.formats.dicom;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Finds the files that may be DICOM. Links are followed, and hidden files are litter. */
final class Folders extends SimpleFileVisitor<Path> {
  static final int MOST_DEPTH = 16;

  private static final int MOST_GLANCED_ENTRIES = 20_000;
  private static final int MOST_GLANCES_IN_A_FOLDER = 64;
  private static final List<String> ZARR_MARKS = List.of("zarr.json", ".zarray", ".zgroup");
  private static final Set<String> PICTURE_ENDINGS =
      Set.of("bmp", "jpeg", "jpg", "png", "tif", "tiff");
  private static final Set<String> OTHER_ENDINGS =
      Set.of("dll", "exe", "gif", "gz", "htm", "html", "json", "nii", "pdf", "txt", "xml", "zip");

  private final Path root;
  private final Predicate<Path> goOn;

  private Folders(Path root, Predicate<Path> goOn) {
    this.root = root;
    this.goOn = goOn;
  }

  static List<Path> files(Path folder, int depth) throws IOException {
    List<Path> files = new ArrayList<>();
    walk(folder, depth, files::add);
    Collections.sort(files);
    return files;
  }

  /** Counts until there are enough, and gives up soon on large folders of other files. */
  static long countDicom(Path folder, int depth, long enough) throws IOException {
    var glance =
        new Predicate<Path>() {
          final Map<Path, Integer> misses = new HashMap<>();
          int others;
          long found;

          @Override
          public boolean test(Path file) {
            Path parent = file.resolveSibling("");
            if (!isPicture(file)
                && !OTHER_ENDINGS.contains(ending(file))
                && misses.getOrDefault(parent, 0) < MOST_GLANCES_IN_A_FOLDER) {
              if (isDicom(file)) {
                return ++found < enough;
              }
              misses.merge(parent, 1, Integer::sum);
            }
            return ++others < MOST_GLANCED_ENTRIES;
          }
        };
    walk(folder, depth, glance);
    return glance.found;
  }

  static boolean isPicture(Path file) {
    return PICTURE_ENDINGS.contains(ending(file));
  }

  static String name(Path file) {
    return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
  }

  static boolean isIndex(Path file) {
    return name(file).equals("dicomdir");
  }

  private static String ending(Path file) {
    String name = name(file);
    return name.substring(name.lastIndexOf('.') + 1);
  }

  private static boolean isDicom(Path file) {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      return HeaderParser.isDicom(ByteBuffer.wrap(in.readNBytes(HeaderParser.HEAD_BYTES)));
    } catch (IOException e) {
      return false;
    }
  }

  private static void walk(Path folder, int depth, Predicate<Path> goOn) throws IOException {
    Files.walkFileTree(
        folder, Set.of(FileVisitOption.FOLLOW_LINKS), depth, new Folders(folder, goOn));
  }

  @Override
  public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
    boolean other =
        (!folder.equals(root) && name(folder).startsWith("."))
            || ZARR_MARKS.stream().anyMatch(mark -> Files.exists(folder.resolve(mark)));
    return other ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
  }

  @Override
  public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
    return attributes.isDirectory() || attributes.isOther()
        ? FileVisitResult.CONTINUE
        : offer(file);
  }

  /** What cannot be looked at is offered too, so that its absence is told. */
  @Override
  public FileVisitResult visitFileFailed(Path file, IOException e) {
    return e instanceof FileSystemLoopException ? FileVisitResult.CONTINUE : offer(file);
  }

  private FileVisitResult offer(Path file) {
    return name(file).startsWith(".") || goOn.test(file)
        ? FileVisitResult.CONTINUE
        : FileVisitResult.TERMINATE;
  }
}
