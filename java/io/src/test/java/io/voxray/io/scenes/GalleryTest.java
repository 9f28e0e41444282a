package io.voxray.io.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import io.voxray.Quality;
import io.voxray.Renderer;
import io.voxray.Scene;
import io.voxray.io.LoadedScene;
import io.voxray.io.SceneFile;
import io.voxray.testing.OnEachBackend;
import io.voxray.testing.Picture;
import io.voxray.testing.TestData;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.junit.jupiter.api.io.TempDir;

/**
 * Draws the scenes in docs/gallery.md, and compares each with the picture beside it. With {@code
 * -Dvoxray.redraw=true} it writes those pictures first.
 */
class GalleryTest {
  private static final Pattern ENTRY =
      Pattern.compile("(?s)!\\[[^]]*]\\((images/[^)]+)\\).*?```json\\R(.*?)```");

  /** Means over so many blocks a side hide the JPEG's noise and the test's coarser rays. */
  private static final int BLOCKS = 8;

  @TempDir Path folder;

  @OnEachBackend
  void eachSceneDrawsItsPicture(Renderer renderer) throws IOException {
    Path page = TestData.checkout().resolve("docs/gallery.md");
    String text = Files.readString(page);
    List<MatchResult> entries = ENTRY.matcher(text).results().toList();
    assertThat(entries).isNotEmpty().hasSize(text.split("```json", -1).length - 1);
    String volumes = TestData.path("volumes").toString().replace('\\', '/');
    for (MatchResult entry : entries) {
      String json = entry.group(2).replace("\"volume\": \"", "\"volume\": \"" + volumes + "/");
      Path picture = page.resolveSibling(entry.group(1));
      try (LoadedScene loaded =
          SceneFile.read(Files.writeString(folder.resolve("a.json"), json)).load(renderer)) {
        if (Boolean.getBoolean("voxray.redraw")) {
          writeJpeg(
              renderer.render(loaded.scene(), loaded.camera(), loaded.width(), loaded.height()),
              picture);
        }
        Scene quick = loaded.scene().withQuality(Quality.DEFAULT);
        means(renderer.render(quick, loaded.camera(), loaded.width(), loaded.height()))
            .assertMatches(means(ImageIO.read(picture.toFile())), 6);
      } catch (AssertionError e) {
        throw new AssertionError(entry.group(1), e);
      }
    }
  }

  private static Picture means(BufferedImage image) {
    int width = image.getWidth() / BLOCKS;
    int height = image.getHeight() / BLOCKS;
    return Picture.of(
        BLOCKS,
        BLOCKS,
        (x, y) -> {
          int[] block = image.getRGB(x * width, y * height, width, height, null, 0, width);
          return Picture.argb(1, mean(block, 16), mean(block, 8), mean(block, 0));
        });
  }

  private static double mean(int[] pixels, int shift) {
    return IntStream.of(pixels).map(pixel -> (pixel >> shift) & 255).average().orElseThrow() / 255;
  }

  private static void writeJpeg(BufferedImage image, Path file) throws IOException {
    var opaque = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_RGB);
    opaque.getGraphics().drawImage(image, 0, 0, null);
    var writer = ImageIO.getImageWritersByFormatName("jpeg").next();
    ImageWriteParam quality = writer.getDefaultWriteParam();
    quality.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
    quality.setCompressionQuality(0.88f);
    try (var out = Files.newOutputStream(file);
        var stream = new MemoryCacheImageOutputStream(out)) {
      writer.setOutput(stream);
      writer.write(null, new IIOImage(opaque, null, null), quality);
    }
  }
}
