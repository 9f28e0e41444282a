package io.voxray.io.formats.tiff;

import io.voxray.io.support.Numbers;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** An element of OME-XML, with only the children that describe pixels. */
record Element(String name, Map<String, String> attributes, List<Element> children) {
  /** The key under which an element's text is kept. */
  static final String TEXT = "";

  private static final Set<String> KEPT =
      Set.of("OME", "BinaryOnly", "Image", "Pixels", "Channel", "TiffData", "UUID");

  /** Returns the OME element of a document. */
  static Element parse(String xml) throws IOException {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    Element document = new Element("", Map.of(), new ArrayList<>());
    Deque<Element> open = new ArrayDeque<>(List.of(document));
    try {
      XMLStreamReader in =
          factory.createXMLStreamReader(new StringReader(xml.substring(xml.indexOf('<'))));
      while (document.children.isEmpty() || open.size() > 1) {
        int event = in.next();
        if (event == XMLStreamConstants.START_ELEMENT) {
          Element child = start(in);
          if (KEPT.contains(child.name)) {
            open.element().children.add(child);
          }
          open.push(child);
        } else if (event == XMLStreamConstants.END_ELEMENT) {
          open.pop();
        } else if (in.isCharacters() && open.element().name.equals("UUID")) {
          open.element().attributes.merge(TEXT, in.getText(), String::concat);
        }
      }
    } catch (XMLStreamException | RuntimeException e) {
      throw new IOException("its OME-XML is damaged", e);
    }
    return document.children.get(0);
  }

  private static Element start(XMLStreamReader in) {
    Map<String, String> attributes = new HashMap<>();
    for (int n = 0; n < in.getAttributeCount(); n++) {
      attributes.put(in.getAttributeLocalName(n), in.getAttributeValue(n));
    }
    return new Element(in.getLocalName(), attributes, new ArrayList<>());
  }

  List<Element> all(String name) {
    return children.stream().filter(child -> child.name.equals(name)).toList();
  }

  boolean has(String attribute) {
    return !text(attribute).isEmpty();
  }

  /** Returns an attribute, or the empty string. */
  String text(String attribute) {
    return attributes.getOrDefault(attribute, "").strip();
  }

  double number(String attribute, double otherwise) throws IOException {
    return has(attribute) ? Numbers.real(attribute, text(attribute)) : otherwise;
  }

  int integer(String attribute, int otherwise) throws IOException {
    return (int) number(attribute, otherwise);
  }
}
