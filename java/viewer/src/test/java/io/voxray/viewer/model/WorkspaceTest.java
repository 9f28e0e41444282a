package io.voxray.viewer.model;

import static io.voxray.viewer.Waiting.ask;
import static io.voxray.viewer.Waiting.run;
import static io.voxray.viewer.Waiting.until;
import static org.assertj.core.api.Assertions.assertThat;

import io.voxray.Animation;
import io.voxray.Curve;
import io.voxray.Grid;
import io.voxray.Keyframe;
import io.voxray.Layer;
import io.voxray.Limits;
import io.voxray.Look;
import io.voxray.Mode;
import io.voxray.Presets;
import io.voxray.Rgb;
import io.voxray.Scene;
import io.voxray.ValueRange;
import io.voxray.Vec3;
import io.voxray.Volume;
import io.voxray.io.LoadOptions;
import io.voxray.io.LoadedScene;
import io.voxray.io.OpenOptions;
import io.voxray.io.SceneFile;
import io.voxray.testing.Formula;
import io.voxray.testing.HangLimit;
import io.voxray.viewer.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@HangLimit
class WorkspaceTest extends OpenWorkspace {
  private Session show(Scene scene) {
    CompletableFuture<Void> settled = new CompletableFuture<>();
    run(() -> workspace.show("mine", scene, () -> settled.complete(null)));
    settled.join();
    return ask(workspace::session).orElseThrow();
  }

  private void setVolume(Volume old, Volume next) {
    CompletableFuture<Void> settled = new CompletableFuture<>();
    run(() -> workspace.setVolumes(Map.of(old, next), () -> settled.complete(null)));
    settled.join();
  }

  @Test
  void editsCanBeUndoneAfterTheCallersVolumesAreReplaced() {
    try (Volume first = renderer.upload(Samples.ball(0));
        Volume next = renderer.upload(Samples.ball(3))) {
      Session session = show(Scene.of(Layer.of(first)));
      Layer before = ask(session::layer);
      run(() -> session.editLayer(layer -> layer.withName("edited")));
      setVolume(first, next);
      run(session::undo);
      assertThat(ask(session::layer)).isEqualTo(before.withVolume(next));
      assertThat(ask(session::profile)).isNotNull();
    }
  }

  @Test
  void aCancelledSceneLetsGoOfTheCallersEarlierVolumes() {
    try (Volume volume = renderer.upload(Samples.ball(0))) {
      Scene scene = Scene.of(Layer.of(volume));
      show(scene);
      CompletableFuture<Optional<Session>> showing = new CompletableFuture<>();
      run(() -> {
        workspace.show("next", scene, () -> showing.complete(workspace.session()));
        workspace.cancel();
      });
      assertThat(showing.join()).isEmpty();
    }
  }

  @Test
  void aSavedSceneKeepsItsTimePoint() throws IOException {
    Session session = open(Samples.stack(folder, "film.nrrd", "time", 5), ball());
    assertThat(ask(session.holdings()::warnings)).noneMatch(line -> line.contains("time points"));
    int[] start = picture(session);
    run(() -> session.clock().goTo(3));
    until("the time point", () -> session.clock().shown() == 3);
    int[] later = picture(session);
    assertThat(later).isNotEqualTo(start);

    Session again = open(save(session));
    assertThat(ask(again.clock()::time)).isEqualTo(3);
    assertThat(picture(again)).isEqualTo(later);
    run(() -> again.clock().goTo(5));
    until("the start", () -> again.clock().shown() == 0);
    assertThat(picture(again)).isEqualTo(start);
  }

  @Test
  void keyframesAndTheSizeOutlastEditsAndFollowTheirLayers() throws IOException {
    ball();
    Samples.stack(folder, "film.nrrd", "time", 5);
    Path file =
        Files.writeString(
            folder.resolve("movie.json"),
            """
            {"size": [320, 200], "seed": 7, "layers": [{"volume": "film.nrrd"}, {"volume": "ball.nrrd"}]}
            """);
    Keyframe second = Keyframe.at(2).withOpacity(Curve.ONE).withLayers(1);
    Animation keys =
        Animation.of(
            Keyframe.at(1).withTurn(90).withTime(4).withOpacity(Curve.ONE).withLayers(0), second);
    SceneFile.read(file).withAnimation(keys).write(file);
    Session session = open(file);
    run(() -> session.editLook(Look::withoutShading));
    assertThat(ask(session::hasUnsavedEdits)).isTrue();
    assertThat(SceneFile.read(save(session)).animation()).contains(keys);
    assertThat(ask(session::hasUnsavedEdits)).isFalse();

    run(session::removeLayer);
    try (LoadedScene loaded = SceneFile.read(save(session)).load(renderer)) {
      assertThat(List.of(loaded.width(), loaded.height(), loaded.scene().seed()))
          .containsExactly(320, 200, 7);
      assertThat(loaded.toFile().animation())
          .contains(Animation.of(Keyframe.at(1).withTurn(90).withTime(0), second.withLayers(0)));
    }
  }

  @Test
  void layersFollowIntoAModeAndComeBackAsTheyWere() throws IOException {
    Session session = open(Samples.stack(folder, "cells.nrrd", "vector", 2));
    Rgb orange = Rgb.hex(0xFF8000);
    run(() -> session.editLook(look -> Looks.tinted(look, orange, session.profile().values())));
    Document start = ask(session::document);
    Document solid = Modes.withMode(start, 1, Mode.ISO);
    assertThat(solid.layers())
        .extracting(layer -> layer.look().mode())
        .containsExactly(Mode.COMPOSITE, Mode.ISO);
    assertThat(Looks.brightest(solid.layers().get(0).look())).isEqualTo(orange);
    assertThat(Modes.withMode(solid, 0, Mode.MIP).scene()).isEqualTo(start.scene());
  }

  @Test
  void aProjectionHidesLabelsAndShowingThemEndsIt() throws IOException {
    Session session = open(ball(), Samples.write(folder, "regions.nrrd", Samples.labels()));
    Document start =
        Modes.withMode(Modes.withMode(ask(session::document), 0, Mode.COMPOSITE), 1, Mode.LABELS);
    Document projected = Modes.withMode(start, 0, Mode.MIP);
    assertThat(projected.layers()).extracting(Layer::visible).containsExactly(true, false);
    assertThat(Modes.showing(projected, 1).scene()).isEqualTo(start.scene());
  }

  @Test
  void everyModeAndPresetSuitsEveryKindOfVolume() throws IOException {
    Grid flat = Grid.of(9, 7, 1);
    List<Formula> kinds =
        List.of(
            Samples.ball(0),
            Samples.labels(),
            Formula.uniform(Grid.of(1, 1, 1), 1e30),
            Formula.uniform(flat, Double.NaN),
            Formula.floats(flat, (i, j, k) -> (i - j) * 1e-20),
            Formula.bytes(flat, (i, j, k) -> 0));
    for (Formula voxels : kinds) {
      Session session = open(Samples.write(folder, kinds.indexOf(voxels) + ".nrrd", voxels));
      Document start = ask(session::document);
      List<Document> all =
          Stream.concat(
                  Stream.of(Mode.values()).map(mode -> Modes.withMode(start, 0, mode)),
                  Presets.all().values().stream().map(preset -> Modes.withPreset(start, 0, preset)))
              .toList();
      for (Document document : all) {
        Layer layer = document.layers().get(0);
        ValueRange values = document.profileOf(layer.volume()).values();
        assertThat(Looks.rangeOf(layer.look(), values).span()).isPositive();
        assertThat(Slices.window(document, layer).span()).isPositive();
        assertThat(
                Slices.sceneOf(document, SlicePlane.of(document.scene()).get(0).through(Vec3.ZERO))
                    .layers())
            .hasSize(1);
      }
    }
  }

  @Test
  void aSeventeenthLayerIsRefusedAndFreed() throws IOException {
    Session session = open(Samples.stack(folder, "many.nrrd", "vector", Limits.LAYERS));
    Document full = ask(session::document);
    Path more = ball();
    long held = renderer.device().usage().volumeBytes();
    run(() -> workspace.add(List.of(more)));
    until("the refusal", () -> !problems.isEmpty());
    assertThat(problems)
        .singleElement()
        .asString()
        .startsWith("Cannot add ball.nrrd: ")
        .contains("16");
    assertThat(ask(session::document)).isEqualTo(full);
    until("the voxels to be freed", () -> renderer.device().usage().volumeBytes() <= held);
  }

  @Test
  void aTimePointThatCannotBeReadStopsPlayAndKeepsThePicture() throws IOException {
    Path film = Samples.stack(folder, "film.nrrd", "time", 5);
    Session session = open(film);
    int[] start = picture(session);
    Files.delete(film);
    run(() -> {
      session.clock().setPlaying(true);
      session.clock().goTo(2);
    });
    until("the failure", () -> !problems.isEmpty());
    assertThat(problems)
        .singleElement()
        .asString()
        .startsWith("Cannot show that time point: ")
        .contains("film.nrrd");
    assertThat(ask(session.clock()::isPlaying)).isFalse();
    assertThat(ask(session.clock()::time)).isZero();
    assertThat(picture(session)).isEqualTo(start);
  }

  @Test
  void anErrorOnAnotherThreadIsReported() throws IOException {
    Session session = open(ball());
    run(() ->
        session.editSlowly(
            0,
            (document, n) -> {
              throw new NoClassDefFoundError("a codec");
            }));
    until("the report", () -> !problems.isEmpty());
    assertThat(problems).containsExactly("Cannot make that change: a codec");
  }

  @Test
  void anEditDuringASlowOneIsKept() throws IOException {
    Session session = open(ball());
    run(() -> {
      session.editSlowly(0, (document, n) -> Modes.withMode(document, n, Mode.AVERAGE));
      session.editLayer(layer -> layer.withName("mine"));
    });
    until("the mode", () -> session.layer().look().mode() == Mode.AVERAGE);
    assertThat(ask(session::layer).name()).isEqualTo("mine");
  }

  @Test
  void anEditDuringAReadIsNotDiscardedUnasked() throws IOException {
    Path ball = ball();
    Session session = open(ball);
    long held = renderer.device().usage().volumeBytes();
    CompletableFuture<Void> asked = new CompletableFuture<>();
    run(() -> {
      workspace.open(
          List.of(ball),
          OpenOptions.DEFAULT,
          LoadOptions.DEFAULT,
          () -> {
            asked.complete(null);
            return false;
          });
      session.editLayer(layer -> layer.withName("mine"));
    });
    until("the question", asked::isDone);
    assertThat(ask(workspace::session)).containsSame(session);
    until("the voxels to be freed", () -> renderer.device().usage().volumeBytes() <= held);
    assertThat(open(ball)).as("edits from before a read were agreed to").isNotSameAs(session);
  }

  @Test
  void slicesFollowTheGridAndAreNamedForThePatient() throws IOException {
    Grid sagittal =
        Grid.of(4, 5, 6).withAxes(new Vec3(0, 1, 0.1), new Vec3(0, 0, -1), new Vec3(-2, 0, 0));
    try (Volume volume = renderer.upload(Formula.uniform(sagittal, 1))) {
      List<SlicePlane> planes = SlicePlane.of(Scene.of(Layer.of(volume)));
      assertThat(planes).extracting(SlicePlane::count).containsExactly(5, 4, 6);
      assertThat(planes.get(2).normal().x()).isEqualTo(1);
      Vec3 point = SlicePlane.snap(sagittal, sagittal.toWorld(new Vec3(1.2, 99, 2.9)));
      assertThat(planes).extracting(plane -> plane.indexAt(point)).containsExactly(4, 1, 3);
    }
  }
}
