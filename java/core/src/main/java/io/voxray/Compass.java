package io.voxray;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Names the directions in a picture: the patient's if there is one, and else the world's. */
final class Compass {
  private record Axis(String name, String forwards, String backwards) {}

  private static final List<Axis> PATIENT =
      List.of(new Axis("L", "L", "R"), new Axis("P", "P", "A"), new Axis("S", "S", "I"));
  private static final List<Axis> WORLD =
      List.of(new Axis("X", "+X", "-X"), new Axis("Y", "+Y", "-Y"), new Axis("Z", "+Z", "-Z"));
  private static final int[] COLORS = {0xFF9088, 0x90F090, 0x98C4FF};

  /** As on a compass, a direction takes a second name once it is closer to the diagonal. */
  private static final double OBLIQUE = Math.tan(Math.PI / 8);

  /** An axis that looks shorter than this points too nearly along the line of sight to letter. */
  private static final double END_ON = 0.25;

  private final List<Axis> axes;

  /** The axes as the camera sees them: x to the right, y downward and z away. */
  private final List<Vec3> seen;

  Compass(Scene scene, Camera camera) {
    Layer first = scene.layers().get(0);
    boolean anatomical = first.volume().hints().anatomical();
    axes = anatomical ? PATIENT : WORLD;
    // A patient who is turned or mirrored keeps their own left and right.
    Transform placed = anatomical ? first.transform() : Transform.IDENTITY;
    Vec3 right = camera.right();
    Vec3 up = camera.upward();
    Vec3 away = camera.forward();
    seen =
        List.of(placed.x(), placed.y(), placed.z()).stream()
            .map(axis -> new Vec3(axis.dot(right), -axis.dot(up), axis.dot(away)).unit())
            .toList();
  }

  /** Writes at the middle of each edge the direction that leads there from the centre. */
  void drawLetters(Overlay overlay) {
    for (int sign = -1; sign <= 1; sign += 2) {
      String across = name(new Vec3(sign, 0, 0));
      double x = overlay.width / 2.0;
      double y = overlay.height / 2.0;
      double inset = 0.6 * overlay.em + overlay.widthOf(across) / 2;
      overlay.write(across, x + sign * (x - inset), y, Overlay.WHITE);
      overlay.write(
          name(new Vec3(0, sign, 0)), x, y + sign * (y - 1.1 * overlay.em), Overlay.WHITE);
    }
  }

  private String name(Vec3 direction) {
    double[] parts = seen.stream().mapToDouble(direction::dot).toArray();
    List<Integer> order = axesBy(Comparator.comparingDouble(n -> -Math.abs(parts[n])));
    StringBuilder name = new StringBuilder();
    for (int n : order.subList(0, 2)) {
      if (Math.abs(parts[n]) > OBLIQUE * Math.abs(parts[order.get(0)])) {
        name.append(parts[n] > 0 ? axes.get(n).forwards() : axes.get(n).backwards());
      }
    }
    return name.toString();
  }

  /** Draws the three axes in the bottom left corner, the nearest on top. */
  void drawMarker(Overlay overlay) {
    double em = overlay.em;
    Vec3 origin = new Vec3(4.5 * em, overlay.height - 4.5 * em, 0);
    List<Integer> farthestFirst = axesBy(Comparator.comparingDouble(n -> -seen.get(n).z()));
    for (int n : farthestFirst) {
      Vec3 tip = origin.plus(flat(n).times(2.2 * em));
      overlay.stroke(
          List.of(new Overlay.Line(origin.x(), origin.y(), tip.x(), tip.y())),
          overlay.pen,
          COLORS[n]);
    }
    List<Vec3> taken = new ArrayList<>();
    for (int n : axesBy(Comparator.comparingDouble(axis -> flat(axis).length()))) {
      if (flat(n).length() >= END_ON) {
        Vec3 outward = flat(n).unit().times(em);
        Vec3 place = origin.plus(flat(n).times(2.2 * em)).plus(outward.times(0.9));
        while (crowds(place, taken, em)) {
          place = place.plus(outward.times(0.1));
        }
        taken.add(place);
        overlay.write(axes.get(n).name(), place.x(), place.y(), COLORS[n]);
      }
    }
  }

  private static boolean crowds(Vec3 place, List<Vec3> letters, double em) {
    return letters.stream()
        .map(place::minus)
        .anyMatch(gap -> Math.abs(gap.x()) < 0.9 * em && Math.abs(gap.y()) < 1.25 * em);
  }

  private Vec3 flat(int axis) {
    return new Vec3(seen.get(axis).x(), seen.get(axis).y(), 0);
  }

  private static List<Integer> axesBy(Comparator<Integer> order) {
    return IntStream.range(0, 3).boxed().sorted(order).toList();
  }
}
