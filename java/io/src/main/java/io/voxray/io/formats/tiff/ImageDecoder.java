package io.voxray.io.formats.tiff;

import static io.voxray.io.support.FileErrors.quote;

import io.voxray.io.support.FileErrors;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.spi.ImageReaderSpi;
import javax.imageio.stream.ImageInputStream;

/**
 * Runs an ImageIO reader, and turns all its complaints of damage into one line.
 *
 * @param format the name for messages
 */
public record ImageDecoder(String format, ImageReaderSpi provider, ImageInputStream input) {
  /** No PNG, JPEG or BMP file holds more bytes of samples than this for each byte of its own. */
  public static final int BEST_RATIO = 1032;

  /** The JPEG reader only warns of these faults, and makes up the pixels. */
  private static final Pattern DAMAGE = Pattern.compile("(?i)premature|truncated|bad .* code");

  /** Asks something of a reader. */
  public interface Job<T> {
    T run(ImageReader reader) throws IOException;
  }

  public static ImageDecoder named(String format, ImageInputStream input) {
    var provider = ImageIO.getImageReadersByFormatName(format).next().getOriginatingProvider();
    return new ImageDecoder(format, provider, input);
  }

  public <T> T read(Job<T> job) throws IOException {
    ImageReader reader = provider.createReaderInstance();
    List<String> warnings = new ArrayList<>();
    reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
    try {
      reader.setInput(input, true, true);
      T result = job.run(reader);
      if (warnings.stream().anyMatch(DAMAGE.asPredicate())) {
        throw new IOException(String.join("; ", warnings));
      }
      return result;
    } catch (IOException | RuntimeException e) {
      String detail = e instanceof IOException ? " (" + quote(FileErrors.reason(e)) + ")" : "";
      throw new IOException("its " + format + " data is truncated or corrupt" + detail, e);
    } finally {
      reader.dispose();
    }
  }
}
