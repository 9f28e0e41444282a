package io.voxray.io.formats.dicom.codecs;

import com.github.jaiimageio.jpeg2000.impl.J2KImageReaderSpi;
import java.io.IOException;
import java.nio.ByteBuffer;
import javax.imageio.spi.ImageReaderSpi;

/** JPEG 2000, through an optional library. No other class refers to it. */
final class Jpeg2000 implements FrameCodec {
  private final ImageReaderSpi provider = new J2KImageReaderSpi();

  @Override
  public void decode(byte[] data, FrameShape shape, ByteBuffer into) throws IOException {
    var frame = new FrameBuffer(shape, into);
    Codestream stream = Codestream.read(data, frame);
    frame.putAll(Rasters.read(provider, new Jpeg2000Input(stream.tidied())));
    if (!stream.restoresRgb() && frame.isLabelledYbr()) {
      frame.convertYbr(stream.precision());
    }
  }
}
