package io.voxray.io;

import io.voxray.Camera;
import io.voxray.ClipPlane;
import io.voxray.Curve;
import io.voxray.Look;
import io.voxray.Projection;
import io.voxray.Rgb;
import io.voxray.Shading;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/** Writes the keys of a scene file. */
final class SceneWriter {
  private final JsonOutput json;
  private final Path file;

  private SceneWriter(JsonOutput json, Path file) {
    this.json = json;
    this.file = file;
  }

  static void write(SceneSettings scene, Path file, OutputStream out) throws IOException {
    try (JsonOutput json = new JsonOutput(out)) {
      new SceneWriter(json, file).scene(scene);
    }
  }

  private void scene(SceneSettings scene) throws IOException {
    json.beginObject();
    json.field("version", SceneSettings.VERSION);
    source(scene.layer().source());
    json.array("size", scene.size().width(), scene.size().height());
    if (scene.background().isPresent()) {
      Rgb color = scene.background().get();
      json.array("background", color.red(), color.green(), color.blue());
    } else {
      json.nullField("background");
    }
    if (scene.camera().isPresent()) {
      camera(scene.camera().get());
    }
    look(scene.layer());
    cuts(scene.layer());
    json.endObject();
  }

  private void source(LayerSettings.Source source) throws IOException {
    VolumeReferenceJson.write(source.volume(), file, json);
    if (source.channel().isPresent()) {
      json.field("channel", source.channel().getAsInt());
    }
    if (source.time() > 0) {
      json.field("time", source.time());
    }
  }

  private void camera(Camera camera) throws IOException {
    json.beginObject("camera");
    json.field("position", camera.position());
    json.field("target", camera.target());
    json.field("up", camera.up());
    if (camera.projection() instanceof Projection.Perspective perspective) {
      json.field("fovY", perspective.fovY());
    } else {
      json.field("orthoHeight", ((Projection.Orthographic) camera.projection()).height());
    }
    json.endObject();
  }

  private void look(LayerSettings layer) throws IOException {
    Look look = layer.look();
    if (layer.given().mode()) {
      json.field("mode", look.mode());
    }
    json.field("isoValue", look.isoValue());
    json.field("step", look.step());
    json.field("interpolation", look.interpolation());
    if (layer.given().color()) {
      json.list(
          "color",
          look.color().points(),
          p -> json.numbers(p.value(), p.color().red(), p.color().green(), p.color().blue()));
    }
    if (layer.given().opacity()) {
      curve("opacity", look.opacity());
    }
    json.field("opacityUnitDistance", look.opacityUnitDistance());
    if (!look.gradientOpacity().equals(Curve.ONE)) {
      curve("gradientOpacity", look.gradientOpacity());
    }
    if (look.shading().isPresent()) {
      shading(look.shading().get());
    }
  }

  private void shading(Shading shading) throws IOException {
    json.beginObject("shading");
    json.field("ambient", shading.ambient());
    json.field("diffuse", shading.diffuse());
    json.field("specular", shading.specular());
    json.field("shininess", shading.shininess());
    json.endObject();
  }

  private void cuts(LayerSettings layer) throws IOException {
    if (!layer.clipPlanes().isEmpty()) {
      json.list("clipPlanes", layer.clipPlanes(), this::clipPlane);
    }
    if (layer.crop().isPresent()) {
      json.beginObject("crop");
      json.field("min", layer.crop().get().min());
      json.field("max", layer.crop().get().max());
      json.endObject();
    }
  }

  private void clipPlane(ClipPlane plane) throws IOException {
    json.beginObject();
    json.field("point", plane.point());
    json.field("normal", plane.normal());
    json.endObject();
  }

  private void curve(String key, Curve curve) throws IOException {
    json.list(key, curve.points(), point -> json.numbers(point.value(), point.level()));
  }
}
