package io.voxray.io;

import static io.voxray.io.JsonInput.required;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import io.voxray.Camera;
import io.voxray.ClipPlane;
import io.voxray.ColorMap;
import io.voxray.Crop;
import io.voxray.Curve;
import io.voxray.Interpolation;
import io.voxray.Limits;
import io.voxray.Look;
import io.voxray.Mode;
import io.voxray.Projection;
import io.voxray.Rgb;
import io.voxray.Shading;
import io.voxray.Vec3;
import io.voxray.io.SceneSettings.Size;
import io.voxray.io.support.FileErrors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** Reads the keys of a scene file. */
final class SceneReader {
  static final int MOST_BYTES = 64 << 20;
  static final int MOST_DEPTH = 32;

  private static final String KEYS =
      "version, volume, channel, time, size, background, camera, mode, isoValue, step,"
          + " interpolation, color, opacity, opacityUnitDistance, gradientOpacity, shading,"
          + " clipPlanes, crop";

  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .streamReadConstraints(
              StreamReadConstraints.builder().maxNestingDepth(MOST_DEPTH).build())
          .build();

  /** Jackson's advice on how to configure it is no use to the author of a scene. */
  private static final String PARSER_ADVICE =
      ", from `[^`]*`|: enable `.*| \\(not recognized as one.*| \\((start marker|for \\w+ starting)"
          + " at .*";

  private interface Pass<T> {
    T over(SceneReader reader) throws IOException;
  }

  private final JsonParser parser;
  private final JsonInput json;

  private SceneReader(JsonParser parser) {
    this.parser = parser;
    json = new JsonInput(parser);
  }

  static SceneSettings read(Path file) throws IOException {
    if (FileErrors.sizeOfRegular(file) > MOST_BYTES) {
      throw new IOException("a scene file takes at most " + (MOST_BYTES >> 20) + " MiB");
    }
    // The version goes first, wherever it stands, since it explains any unknown key.
    int version = parse(file, SceneReader::version);
    if (version != SceneSettings.VERSION) {
      throw new IOException(
          "is a scene of version %s, and this Voxray reads version %s"
              .formatted(version, SceneSettings.VERSION));
    }
    Path folder = Links.folderOf(file).toRealPath();
    return parse(file, reader -> reader.scene(folder));
  }

  private static <T> T parse(Path file, Pass<T> pass) throws IOException {
    try (JsonParser parser = JSON.createParser(Files.newInputStream(file))) {
      SceneReader reader = new SceneReader(parser);
      try {
        parser.nextToken();
        reader.json.beginObject();
        return pass.over(reader);
      } catch (JsonProcessingException e) {
        throw reader.failure(e.getOriginalMessage().replaceAll(PARSER_ADVICE, ""), e);
      } catch (IllegalArgumentException e) {
        throw reader.failure(String.valueOf(e.getMessage()), e);
      }
    }
  }

  private IOException failure(String reason, Exception cause) {
    String key = json.path().isEmpty() ? "" : ", " + FileErrors.quote(json.path());
    return new IOException(
        "line " + parser.currentLocation().getLineNr() + key + ": " + reason, cause);
  }

  private int version() throws IOException {
    while (json.nextKey()) {
      if (json.key().equals("version")) {
        return json.integer();
      }
      parser.skipChildren();
    }
    return SceneSettings.VERSION;
  }

  private SceneSettings scene(Path folder) throws IOException {
    Set<String> given = new HashSet<>();
    VolumeReference volume = null;
    OptionalInt channel = OptionalInt.empty();
    int time = 0;
    Size size = Size.DEFAULT;
    Optional<Rgb> background = Optional.of(Rgb.BLACK);
    Optional<Camera> camera = Optional.empty();
    Optional<Crop> crop = Optional.empty();
    List<ClipPlane> clipPlanes = List.of();
    Look look = LayerSettings.PLAIN;
    while (json.nextKey()) {
      given.add(json.key());
      switch (json.key()) {
        case "version" -> {}
        case "volume" -> volume = VolumeReferenceJson.read(json, folder);
        case "channel" -> channel = OptionalInt.of(json.index());
        case "time" -> time = json.index();
        case "size" -> size = size();
        case "background" -> background = json.nullOr(() -> rgb(numbers(3)));
        case "camera" -> camera = Optional.of(camera());
        case "crop" -> crop = Optional.of(crop());
        case "clipPlanes" -> clipPlanes = json.list(Limits.CLIP_PLANES, this::clipPlane);
        default -> look = withNextKey(look);
      }
    }
    var layer =
        new LayerSettings(
            new LayerSettings.Source(required("volume", volume), channel, time),
            look,
            new LayerSettings.Given(
                given.contains("color"), given.contains("opacity"), given.contains("mode")),
            crop,
            clipPlanes);
    if (parser.nextToken() != null) {
      throw new IllegalArgumentException("more text follows the scene");
    }
    return new SceneSettings(layer, background, camera, size);
  }

  private Look withNextKey(Look look) throws IOException {
    return switch (json.key()) {
      case "mode" -> look.withMode(json.oneOf(Mode.values()));
      case "isoValue" -> look.withIsoValue(json.number());
      case "step" -> look.withStep(json.number());
      case "interpolation" -> look.withInterpolation(json.oneOf(Interpolation.values()));
      case "color" -> look.withColor(colorMap());
      case "opacity" -> look.withOpacity(curve());
      case "opacityUnitDistance" -> look.withOpacityUnitDistance(json.number());
      case "gradientOpacity" -> look.withGradientOpacity(curve());
      case "shading" -> look.withShading(shading());
      default -> throw json.unknownKey(KEYS);
    };
  }

  private Camera camera() throws IOException {
    Vec3 position = null;
    Vec3 target = null;
    Vec3 up = new Vec3(0, 0, 1);
    Projection perspective = null;
    Projection orthographic = null;
    json.beginObject();
    while (json.nextKey()) {
      switch (json.key()) {
        case "position" -> position = json.vector();
        case "target" -> target = json.vector();
        case "up" -> up = json.vector();
        case "fovY" -> perspective = new Projection.Perspective(json.number());
        case "orthoHeight" -> orthographic = new Projection.Orthographic(json.number());
        default -> throw json.unknownKey("position, target, up, fovY, orthoHeight");
      }
    }
    if (perspective != null && orthographic != null) {
      throw new IllegalArgumentException("give \"fovY\" or \"orthoHeight\", not both");
    }
    Projection projection = orthographic == null ? perspective : orthographic;
    return new Camera(
        required("position", position),
        required("target", target),
        up,
        projection == null ? new Projection.Perspective(30) : projection);
  }

  private Shading shading() throws IOException {
    double ambient = Shading.DEFAULT.ambient();
    double diffuse = Shading.DEFAULT.diffuse();
    double specular = Shading.DEFAULT.specular();
    double shininess = Shading.DEFAULT.shininess();
    json.beginObject();
    while (json.nextKey()) {
      switch (json.key()) {
        case "ambient" -> ambient = json.number();
        case "diffuse" -> diffuse = json.number();
        case "specular" -> specular = json.number();
        case "shininess" -> shininess = json.number();
        default -> throw json.unknownKey("ambient, diffuse, specular, shininess");
      }
    }
    return new Shading(ambient, diffuse, specular, shininess);
  }

  private ClipPlane clipPlane() throws IOException {
    List<Vec3> plane = twoVectors("point", "normal");
    return new ClipPlane(plane.get(0), plane.get(1));
  }

  private Crop crop() throws IOException {
    List<Vec3> corners = twoVectors("min", "max");
    return new Crop(corners.get(0), corners.get(1));
  }

  private List<Vec3> twoVectors(String firstKey, String secondKey) throws IOException {
    Vec3 first = null;
    Vec3 second = null;
    json.beginObject();
    while (json.nextKey()) {
      if (json.key().equals(firstKey)) {
        first = json.vector();
      } else if (json.key().equals(secondKey)) {
        second = json.vector();
      } else {
        throw json.unknownKey(firstKey + ", " + secondKey);
      }
    }
    return List.of(required(firstKey, first), required(secondKey, second));
  }

  private ColorMap colorMap() throws IOException {
    return new ColorMap(json.list(Limits.CONTROL_POINTS, this::colorPoint));
  }

  private ColorMap.Point colorPoint() throws IOException {
    List<Double> point = numbers(4);
    return new ColorMap.Point(point.get(0), rgb(point.subList(1, 4)));
  }

  private Curve curve() throws IOException {
    return new Curve(json.list(Limits.CONTROL_POINTS, this::curvePoint));
  }

  private Curve.Point curvePoint() throws IOException {
    List<Double> point = numbers(2);
    return new Curve.Point(point.get(0), point.get(1));
  }

  private Size size() throws IOException {
    List<Integer> sides = json.tuple(2, json::integer);
    return new Size(sides.get(0), sides.get(1));
  }

  private static Rgb rgb(List<Double> channels) {
    return new Rgb(channels.get(0), channels.get(1), channels.get(2));
  }

  private List<Double> numbers(int count) throws IOException {
    return json.tuple(count, json::number);
  }
}
