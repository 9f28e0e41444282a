package io.voxray.io.presets;

import io.voxray.ColorMap;
import io.voxray.Curve;
import io.voxray.Look;
import io.voxray.Preset;
import io.voxray.io.support.Numbers;
import java.io.IOException;
import java.util.Set;
import org.w3c.dom.Element;

/** A colour map in ParaView's older XML. */
final class ParaViewXml {
  private ParaViewXml() {}

  static Preset read(Element map) throws IOException {
    if (Set.of("true", "1").contains(map.getAttribute("indexedLookup"))) {
      throw new IOException(ParaViewJson.CATEGORIES);
    }
    Table rgb = new Table("Point");
    Table alpha = new Table("Point");
    for (Element point : Xml.elements(map.getElementsByTagName("Point"))) {
      double value = number(point, "x");
      rgb.add(value, number(point, "r"), number(point, "g"), number(point, "b"));
      alpha.add(value, point.hasAttribute("o") ? number(point, "o") : 1);
    }
    ColorMap colors = rgb.toColors(ColorSpace.named(map.getAttribute("space")));
    Curve opacity = alpha.toCurve();
    // Programs that export colours alone write one opacity throughout.
    return opacity.points().stream().map(Curve.Point::level).distinct().count() == 1
        ? ImportedPreset.ofColors(colors)
        : ImportedPreset.stretchedIfNormalized(Look.of(colors, opacity));
  }

  private static double number(Element point, String attribute) throws IOException {
    return Numbers.real(attribute, point.getAttribute(attribute));
  }
}
