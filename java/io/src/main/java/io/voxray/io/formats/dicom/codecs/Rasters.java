package io.voxray.io.formats.dicom.codecs;

import io.voxray.io.support.FileErrors;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.imageio.ImageReader;
import javax.imageio.spi.IIORegistry;
import javax.imageio.spi.ImageReaderSpi;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Runs ImageIO's decoders in memory, for the stored components with no colour management. */
final class Rasters {
  private Rasters() {}

  static Raster ofLossyJpeg(byte[] data) throws IOException {
    return read(JdkJpeg.PROVIDER, new MemoryCacheImageInputStream(new ByteArrayInputStream(data)));
  }

  static Raster read(ImageReaderSpi provider, ImageInputStream in) throws IOException {
    ImageReader reader = provider.createReaderInstance();
    List<String> warnings = new ArrayList<>();
    reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
    Raster raster;
    try (in) {
      reader.setInput(in, true, true);
      raster = reader.readRaster(0, null);
    } catch (VirtualMachineError | LinkageError e) {
      throw e;
    } catch (IOException | RuntimeException | Error e) {
      // The JPEG 2000 decoder reports bad data with plain errors too.
      String detail = Objects.requireNonNullElse(e.getMessage(), "it cannot be decoded");
      throw (IOException) Faults.damaged(FileErrors.quote(detail)).initCause(e);
    } finally {
      reader.dispose();
    }
    // The JDK fills in what is missing with grey, and only warns.
    for (String warning : warnings) {
      if (warning.matches("(?i).*(premature|truncated).*")) {
        throw Faults.truncated();
      }
      Faults.require(!warning.startsWith("Corrupt"), warning);
    }
    return raster;
  }

  /** The JDK does not export its provider, and a plugin may stand before it in the registry. */
  private static final class JdkJpeg {
    static final ImageReaderSpi PROVIDER =
        IIORegistry.getDefaultInstance()
            .getServiceProviders(ImageReaderSpi.class, JdkJpeg::isProvider, false)
            .next();

    private static boolean isProvider(Object provider) {
      return provider.getClass().getModule().equals(ImageReader.class.getModule())
          && List.of(((ImageReaderSpi) provider).getFormatNames()).contains("jpeg");
    }
  }
}
