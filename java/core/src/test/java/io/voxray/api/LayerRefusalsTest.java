package io.voxray.api;

import static io.voxray.testing.Looks.GREY_MIP;
import static io.voxray.testing.Looks.fog;
import static io.voxray.testing.Refusals.assertBadArgument;
import static io.voxray.testing.Refusals.assertWrongState;
import static org.assertj.core.api.Assertions.assertThat;

import io.voxray.Camera;
import io.voxray.Grid;
import io.voxray.Labels;
import io.voxray.Layer;
import io.voxray.Look;
import io.voxray.Mode;
import io.voxray.Pixels;
import io.voxray.Renderer;
import io.voxray.Scene;
import io.voxray.Segmentation;
import io.voxray.Segmentation.Use;
import io.voxray.Slice;
import io.voxray.Transform;
import io.voxray.Vec3;
import io.voxray.Volume;
import io.voxray.VoxelType;
import io.voxray.testing.Formula;
import io.voxray.testing.OnEachBackend;
import io.voxray.testing.Stage;
import io.voxray.testing.View;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Layers, labels, slices and buffers that make no sense are refused by name. */
class LayerRefusalsTest {
  private static final Grid GRID = Grid.of(4, 4, 4);
  private static final Vec3 Z = new Vec3(0, 0, 1);
  private static final Slice PLANE = Slice.of(Z, Z);
  private static final Camera CAMERA = View.alongK(GRID).camera();

  @OnEachBackend
  void matterAndProjectionsDoNotCombineUnlessOneIsHiddenOrSliced(Stage stage) {
    Layer ct = stage.solid(GRID, fog(1).withIsoValue(1)).withName("CT");
    Layer pet = ct.withLook(GREY_MIP).withName("PET");
    assertBadArgument(
        "layer 1 \"PET\" (mip) cannot be combined with layer 0 \"CT\" (composite)",
        () -> Scene.of(ct, pet));
    for (Mode mode : Mode.values()) {
      Layer layer = ct.withLook(ct.look().withMode(mode));
      Layer other = mode.isProjection() ? ct : pet;
      assertBadArgument("cannot be combined", () -> Scene.of(layer, layer).withLayer(1, other));
      assertThat(Scene.of(layer, other.withVisible(false), other.withSlice(PLANE)).layers())
          .hasSize(3);
    }
    assertBadArgument("layers must be from 1 to 16, not 0", () -> Scene.of(List.of()));
    assertBadArgument(
        "layers must be from 1 to 16, not 17", () -> Scene.of(Collections.nCopies(17, ct)));
  }

  @OnEachBackend
  void aLayerMustMakeSenseAlone(Stage stage) {
    Layer layer = stage.solid(GRID, fog(1));
    Layer tinted = layer.withSegmentation(new Segmentation(layer.volume(), Labels.ALL, Use.TINT));
    Slice slab = PLANE.withThickness(2);
    for (Mode mode : List.of(Mode.COMPOSITE, Mode.ADDITIVE, Mode.ATTENUATED_MIP, Mode.LABELS)) {
      assertBadArgument(
          "cannot be a thick slab",
          () -> Scene.of(layer.withLook(fog(1).withMode(mode)).withSlice(slab)));
    }
    assertBadArgument("layer 0 (mip) cannot be tinted", () -> Scene.of(tinted.withLook(GREY_MIP)));
    assertBadArgument(
        "cannot be tinted", () -> Scene.of(tinted.withLook(GREY_MIP).withSlice(slab)));
    assertBadArgument(
        "cannot take a segmentation", () -> Scene.of(tinted.withLook(Look.of(Labels.ALL))));
  }

  @OnEachBackend
  void rgbChannelsMustMatchAndHoldNoLabels(Stage stage) {
    Formula floats = Formula.uniform(GRID, 1);
    assertBadArgument(
        "one grid and one type",
        () -> stage.uploadRgb(floats, floats, Formula.bytes(GRID, floats.values())));
    assertBadArgument(
        "one grid and one type",
        () -> stage.uploadRgb(floats, Formula.uniform(Grid.of(4, 4, 5), 1), floats));
    Volume rgb = stage.uploadRgb(floats, floats, floats);
    assertBadArgument("holds no labels", () -> Scene.of(Layer.of(rgb, Look.of(Labels.ALL))));
    assertBadArgument("cannot be updated", () -> rgb.update(0, 0, 0, floats));
  }

  @OnEachBackend
  void valuesNeedOneProjectionOrSlice(Stage stage) {
    Layer layer = stage.solid(GRID, GREY_MIP);
    View view = View.alongK(GRID);
    assertBadArgument("one visible layer, not 2", () -> stage.values(view, Scene.of(layer, layer)));
    assertBadArgument(
        "one visible layer, not 0", () -> stage.values(view, layer.withVisible(false)));
    assertBadArgument(
        "layer 0 (composite) has no single value",
        () -> stage.values(view, layer.withLook(fog(1))));
  }

  @OnEachBackend
  void buffersMustBeLongEnoughAndWritable(Stage stage) {
    Renderer renderer = stage.renderer();
    Scene scene = Scene.of(stage.solid(GRID, GREY_MIP));
    FloatBuffer floats = FloatBuffer.allocate(16).position(1);
    ShortBuffer shorts = ShortBuffer.allocate(15);
    String tooShort = "needs 16 values, and 15 remain";
    assertBadArgument(tooShort, () -> renderer.renderValues(scene, CAMERA, 4, 4, floats));
    assertBadArgument(tooShort, () -> renderer.renderDepths(scene, CAMERA, 4, 4, floats));
    assertBadArgument(
        tooShort, () -> renderer.render(scene, CAMERA, Pixels.of(new int[16], 4, 4), floats));
    assertBadArgument(
        tooShort, () -> renderer.renderValues(scene, CAMERA, 4, 4, VoxelType.INT16, shorts));
    assertBadArgument(
        "not UINT8", () -> renderer.renderValues(scene, CAMERA, 3, 3, VoxelType.UINT8, shorts));
    assertBadArgument(
        "read-only", () -> renderer.renderDepths(scene, CAMERA, 3, 3, floats.asReadOnlyBuffer()));
    assertBadArgument(
        "read-only",
        () ->
            renderer.renderValues(scene, CAMERA, 3, 3, VoxelType.INT16, shorts.asReadOnlyBuffer()));
    assertBadArgument("image width", () -> renderer.pick(scene, CAMERA, 0, 4, 0, 0));
  }

  @OnEachBackend
  void aClosedVolumeIsRefusedInAnyLayerOrMask(Stage stage) {
    Layer open = stage.solid(GRID, fog(1));
    Layer closed = stage.solid(GRID, fog(1));
    closed.volume().close();
    Layer masked = open.withSegmentation(new Segmentation(closed.volume(), Labels.ALL, Use.MASK));
    for (Layer bad : List.of(closed, masked)) {
      assertWrongState("the volume is closed", () -> stage.draw(View.alongK(GRID), open, bad));
      assertWrongState(
          "the volume is closed", () -> stage.pick(View.alongK(GRID), 1, 1, open, bad));
    }
  }

  @Test
  void badNumbersAreNamed() {
    Vec3 nan = new Vec3(0, Double.NaN, 0);
    assertBadArgument("a slice's point", () -> Slice.of(nan, Z));
    assertBadArgument("a slice's normal", () -> Slice.of(Z, Vec3.ZERO));
    assertBadArgument("a slice's thickness", () -> PLANE.withThickness(-1));
    assertBadArgument("singular", () -> new Transform(Z, Z, new Vec3(1, 0, 0), Z));
    assertBadArgument("second column", () -> Transform.scaling(1, 0, 1));
    assertBadArgument("a transform's offset", () -> Transform.translation(nan));
    assertBadArgument("the axis of a rotation", () -> Transform.rotation(Vec3.ZERO, 5));
    assertBadArgument("from 0 to 65535, not 65536", () -> Labels.ALL.withVisible(65_536, false));
    assertBadArgument("from 0 to 65535, not -1", () -> Labels.ALL.style(-1));
    assertBadArgument("a label's opacity", () -> Labels.ALL.withOpacity(3, 1.5));
    assertBadArgument("the labels' opacity", () -> Labels.ALL.withOpacity(Double.NaN));
    assertBadArgument(
        "at most 8 iso values, not 9", () -> fog(1).withIsoValues(1, 2, 3, 4, 5, 6, 7, 8, 9));
    assertBadArgument("isoValue", () -> fog(1).withIsoValues(1, Double.NaN));
    assertBadArgument("attenuation", () -> fog(1).withAttenuation(-0.1));
    assertBadArgument("a window's width", () -> Look.window(40, 0));
  }
}
