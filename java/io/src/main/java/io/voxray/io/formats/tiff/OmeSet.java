package io.voxray.io.formats.tiff;

import static io.voxray.io.support.FileErrors.quote;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import io.voxray.io.spi.Candidate;
import io.voxray.io.spi.Probe;
import io.voxray.io.support.FileErrors;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** The OME-XML that a file holds or points to, and the files whose pages it describes. */
final class OmeSet {
  private static final Pattern ROOT = Pattern.compile("<(\\w+:)?OME[\\s>]");
  private static final Pattern PREVIEW =
      Pattern.compile("(?i)thumbnail( image)?|(macro|label) image");
  private static final int MOST_XML_BYTES = 64 << 20;

  private final Path opened;
  private final String openedId;
  private final Path master;
  private final Element root;
  private final Map<Path, List<Page>> pages = new HashMap<>();

  /** Takes the XML of a file, and the pages of that file if it has any. */
  OmeSet(Path opened, String xml, List<Page> own) throws IOException {
    this.opened = opened;
    pages.put(opened, own);
    Element first = Element.parse(xml);
    openedId = first.text("UUID");
    List<Element> pointers = first.all("BinaryOnly");
    master =
        pointers.isEmpty() ? opened : opened.resolveSibling(pointers.get(0).text("MetadataFile"));
    try {
      root = pointers.isEmpty() ? first : Element.parse(xmlIn(master));
    } catch (IOException e) {
      throw aboutMember(master, e);
    }
  }

  static boolean describes(String description) {
    return description.matches("(?s)\uFEFF?<.*") && ROOT.matcher(description).find();
  }

  /** Returns the text of a companion file, or the description of a TIFF file. */
  static String xmlIn(Path file) throws IOException {
    if (TiffInput.isTiff(Probe.of(file).head())) {
      try (TiffInput input = TiffInput.open(file)) {
        return input.firstDirectory().text(TIFF.TAG_IMAGE_DESCRIPTION);
      }
    } else if (FileErrors.sizeOfRegular(file) > MOST_XML_BYTES) {
      throw new IOException("its OME-XML is larger than 64 MiB");
    }
    return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
  }

  List<Candidate> volumes() throws IOException {
    List<Candidate> volumes = new ArrayList<>();
    List<Element> images = root.all("Image");
    for (int n = 0; n < images.size(); n++) {
      String name = images.get(n).text("Name");
      for (Element pixels : images.get(n).all("Pixels")) {
        if (!pixels.all("TiffData").isEmpty() && (n == 0 || !PREVIEW.matcher(name).matches())) {
          volumes.add(new OmeImage(this, pixels).candidate("Image:" + n, name));
        }
      }
    }
    return volumes;
  }

  /** Returns every file that holds a part of the set. */
  Set<Path> files() {
    Set<Path> files = new HashSet<>(List.of(opened, master));
    for (Element image : root.all("Image")) {
      for (Element pixels : image.all("Pixels")) {
        pixels.all("TiffData").forEach(data -> files.add(fileOf(data)));
      }
    }
    return files;
  }

  /** A file that was renamed still knows itself by its UUID. */
  private Path fileOf(Element data) {
    for (Element id : data.all("UUID")) {
      if (!openedId.isEmpty() && id.text(Element.TEXT).equals(openedId)) {
        return opened;
      } else if (id.has("FileName")) {
        return master.resolveSibling(id.text("FileName"));
      } else if (!id.text(Element.TEXT).equals(root.text("UUID")) && root.has("UUID")) {
        throw new IllegalArgumentException("its OME-XML refers to another file, but not by name");
      }
    }
    return master;
  }

  /** Returns all pages of the file that a TiffData element names. */
  List<Page> pagesOf(Element data) throws IOException {
    Path file = fileOf(data);
    List<Page> found = pages.get(file);
    if (found == null) {
      try {
        found = Page.allIn(file);
      } catch (IOException e) {
        throw aboutMember(file, e);
      }
      pages.put(file, found);
    }
    return found;
  }

  private static IOException aboutMember(Path file, IOException cause) {
    String name = quote(String.valueOf(file.getFileName()));
    return new IOException(name + " of its OME-TIFF set: " + FileErrors.reason(cause), cause);
  }
}
