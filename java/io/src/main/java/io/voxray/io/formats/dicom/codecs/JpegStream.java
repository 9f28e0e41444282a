package io.voxray.io.formats.dicom.codecs;

import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** Walks the markers that JPEG and JPEG-LS share, and hands each scan to its decoder. */
final class JpegStream {
  private static final int BASELINE = 0xC0;
  private static final int EXTENDED = 0xC1;
  private static final int PROGRESSIVE = 0xC2;
  private static final int LOSSLESS = 0xC3;
  private static final int HUFFMAN_TABLES = 0xC4;
  private static final int FIRST_RESTART = 0xD0;
  private static final int START_OF_IMAGE = 0xD8;
  private static final int END_OF_IMAGE = 0xD9;
  private static final int START_OF_SCAN = 0xDA;
  private static final int RESTART_INTERVAL = 0xDD;
  private static final int JFIF = 0xE0;
  private static final int HP_TRANSFORM = 0xE8;
  private static final int ADOBE = 0xEE;
  private static final int JPEG_LS = 0xF7;
  private static final int LS_PRESETS = 0xF8;

  private final ByteBuffer stream;
  private final FrameBuffer frame;
  private final Map<Integer, HuffmanTable> huffmanTables = new HashMap<>();
  private final BitSet decoded = new BitSet();
  private LsPresets presets = LsPresets.DEFAULT;
  private int process;
  private int precision;
  private String componentIds = "";
  private long restartInterval;

  /** Whether a lossy stream is in luma and chroma. Its own word outranks the DICOM header's. */
  private boolean lossyYbr;

  private JpegStream(byte[] data, FrameBuffer frame) throws IOException {
    this.stream = ByteBuffer.wrap(data);
    this.frame = frame;
    lossyYbr = frame.isLabelledYbr();
  }

  static void decode(byte[] data, FrameShape shape, ByteBuffer into) throws IOException {
    try {
      new JpegStream(data, new FrameBuffer(shape, into)).read();
    } catch (BufferUnderflowException e) {
      throw Faults.truncated();
    }
  }

  private void read() throws IOException {
    Faults.require(stream.getChar() == (0xFF00 | START_OF_IMAGE), "it is not JPEG");
    readSegments();
    if (process < LOSSLESS) {
      frame.putAll(Rasters.ofLossyJpeg(stream.array()));
    }
    if (process < LOSSLESS ? lossyYbr && !componentIds.equals("RGB") : frame.isLabelledYbr()) {
      frame.convertYbr(precision);
    }
  }

  /** Reads until every component is decoded, or up to the first scan of a lossy stream. */
  private void readSegments() throws IOException {
    while (process == 0 || decoded.cardinality() < componentIds.length()) {
      int marker = nextMarker();
      ByteBuffer segment = Segments.next(stream);
      switch (marker) {
        case BASELINE, EXTENDED, PROGRESSIVE, LOSSLESS, JPEG_LS -> readFrame(marker, segment);
        case 0xC5, 0xC6, 0xC7, 0xC9, 0xCA, 0xCB, 0xCD, 0xCE, 0xCF ->
            throw Faults.unsupported("hierarchical or arithmetic JPEG");
        case HUFFMAN_TABLES -> readHuffmanTables(segment);
        case LS_PRESETS -> presets = LsPresets.read(segment);
        case RESTART_INTERVAL -> restartInterval = readNumber(segment);
        case START_OF_SCAN -> {
          Faults.require(process != 0, "a scan comes before the frame header");
          if (process < LOSSLESS) {
            return;
          }
          readScan(ScanHeader.read(segment, componentIds));
        }
        default -> readColourNote(marker, StandardCharsets.ISO_8859_1.decode(segment).toString());
      }
    }
  }

  private int nextMarker() throws IOException {
    int before;
    int code = 0;
    do {
      before = code;
      code = stream.get() & 0xFF;
    } while (before != 0xFF || code == 0xFF || code == 0);
    if (code == END_OF_IMAGE) {
      throw Faults.truncated();
    }
    return code;
  }

  private void readFrame(int marker, ByteBuffer segment) throws IOException {
    Faults.require(process == 0, "it has two frame headers");
    process = marker;
    precision = segment.get() & 0xFF;
    int rows = segment.getChar();
    int columns = segment.getChar();
    int components = segment.get() & 0xFF;
    frame.checkHolds(columns, rows, components, precision);
    Faults.require(precision >= 2 && precision <= Short.SIZE, "its precision is out of range");
    if (process < LOSSLESS && precision != Byte.SIZE) {
      throw Faults.unsupported(precision + "-bit lossy JPEG");
    }
    var ids = new StringBuilder();
    for (int n = 0; n < components; n++) {
      ids.append((char) (segment.get() & 0xFF));
      int sampling = segment.getChar() >> Byte.SIZE;
      if (process >= LOSSLESS && components > 1 && sampling != 0x11) {
        throw Faults.unsupported("lossless JPEG with subsampled colour");
      }
    }
    componentIds = ids.toString();
  }

  private void readHuffmanTables(ByteBuffer segment) throws IOException {
    while (segment.hasRemaining()) {
      huffmanTables.put(segment.get() & 0xFF, new HuffmanTable(segment));
    }
  }

  private static long readNumber(ByteBuffer segment) {
    long number = 0;
    for (int n = 0; n < Integer.BYTES && segment.hasRemaining(); n++) {
      number = (number << Byte.SIZE) | (segment.get() & 0xFF);
    }
    return number;
  }

  private void readColourNote(int marker, String text) throws IOException {
    if (marker == JFIF && text.startsWith("JFIF")) {
      lossyYbr = true;
    } else if (marker == ADOBE && text.startsWith("Adobe") && text.length() > 11) {
      lossyYbr = text.charAt(11) != 0;
    } else if (marker == HP_TRANSFORM && text.startsWith("mrfx") && !text.endsWith("\0")) {
      throw Faults.unsupported("JPEG-LS with an HP colour transform");
    }
  }

  private void readScan(ScanHeader header) throws IOException {
    for (int component : header.components()) {
      Faults.require(!decoded.get(component), "a component comes twice");
      decoded.set(component);
    }
    boolean ls = process == JPEG_LS;
    Scan scan =
        ls
            ? new LsScan(header, precision, presets, frame)
            : new LosslessScan(header, precision, huffmanTables, frame);
    // JPEG-LS counts an interval in rows, and JPEG in pixels.
    int unitsInRow = ls ? 1 : frame.columns();
    Faults.require(restartInterval % unitsInRow == 0, "it restarts inside a row");
    int rows = frame.rows();
    int height = restartInterval == 0 ? rows : (int) Math.min(restartInterval / unitsInRow, rows);
    for (int y = 0; y < rows; y += height) {
      Faults.require(
          y == 0 || nextMarker() == FIRST_RESTART + (y / height - 1) % 8,
          "a restart marker is missing");
      var bits = new BitReader(stream, ls ? 7 : 0);
      scan.decode(bits, y, Math.min(y + height, rows));
      bits.checkUsedUp();
    }
  }
}
