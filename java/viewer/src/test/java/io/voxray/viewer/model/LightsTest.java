package io.voxray.viewer.model;

import static io.voxray.viewer.Waiting.ask;
import static io.voxray.viewer.Waiting.run;
import static io.voxray.viewer.Waiting.until;
import static org.assertj.core.api.Assertions.assertThat;

import io.voxray.Grid;
import io.voxray.Layer;
import io.voxray.Lighting;
import io.voxray.Limits;
import io.voxray.Mode;
import io.voxray.Scene;
import io.voxray.io.LoadOptions;
import io.voxray.io.SceneFile;
import io.voxray.testing.Formula;
import io.voxray.testing.HangLimit;
import io.voxray.viewer.Samples;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

@HangLimit
class LightsTest extends OpenWorkspace {
  private Path litScene(int samples) throws IOException {
    ball();
    return Files.writeString(
        folder.resolve("lit.json"),
        """
        {"lighting": {"model": "pathTraced", "samples": %s, "environment": [1, 1, 1]},
         "layers": [{"volume": "ball.nrrd"}]}
        """
            .formatted(samples));
  }

  private static void choose(Session session, Light light) {
    run(() -> session.setLight(light));
    until("the lighting", () -> session.light() == light);
  }

  @Test
  void aScenesOwnLightingStaysAChoiceAndEachIsSaved() throws IOException {
    Path file = litScene(3);
    Session session = open(file);
    assertThat(ask(session::light)).isEqualTo(Light.OWN);
    choose(session, Light.STUDIO);
    assertThat(ask(session::hasUnsavedEdits)).isTrue();
    assertThat(SceneFile.read(save(session)).lighting()).isEqualTo(Lighting.STUDIO);
    choose(session, Light.OWN);
    assertThat(SceneFile.read(save(session)).lighting()).isEqualTo(SceneFile.read(file).lighting());
    run(session::undo);
    Session again = open(save(session));
    assertThat(ask(again::light)).isEqualTo(Light.STUDIO);
    assertThat(ask(again::lights)).doesNotContain(Light.OWN);
  }

  @Test
  void anEnvironmentImageOutlastsAnotherLightingAtTheStart() throws IOException {
    ball();
    ImageIO.write(
        new BufferedImage(4, 2, BufferedImage.TYPE_INT_RGB),
        "png",
        folder.resolve("room.png").toFile());
    Path file = folder.resolve("room.json");
    SceneFile.read(litScene(3)).withEnvironmentImage(folder.resolve("room.png")).write(file);
    Session session = open(LoadOptions.DEFAULT.withLighting(Lighting.STUDIO), file);
    assertThat(ask(session::scene).lighting()).isEqualTo(Lighting.STUDIO);
    choose(session, Light.OWN);
    assertThat(SceneFile.read(save(session)).lighting()).isEqualTo(SceneFile.read(file).lighting());
  }

  @Test
  void aLitSceneOpensThoughItsVolumeIsStreamed() throws IOException {
    Session session = open(LoadOptions.DEFAULT.withStreaming(true), litScene(3));
    assertThat(ask(session::light)).isEqualTo(Light.OWN);
    assertThat(ask(session::refusesLighting)).isTrue();
  }

  @Test
  void aLightingTurnsProjectionsIntoShadedMatterInOneStep() throws IOException {
    Session session = open(Samples.stack(folder, "cells.nrrd", "vector", 2));
    Document projected = ask(session::document);
    choose(session, Light.STUDIO);
    assertThat(ask(session::scene).layers())
        .extracting(Layer::look)
        .allMatch(look -> look.mode() == Mode.COMPOSITE && look.shading().isPresent());
    assertThat(ask(session::lightingObstacle)).isEmpty();
    run(session::undo);
    assertThat(ask(session::document)).isEqualTo(projected);
    run(session::redo);
    run(() -> session.edit(old -> Modes.withMode(old, 0, Mode.MIP)));
    assertThat(ask(session::lightingObstacle).orElseThrow()).contains("never lit");
  }

  @Test
  void aStreamedVolumeSuspendsTheLightingAndLosesNothing() throws IOException {
    Session session = open(litScene(3));
    Scene lit = ask(session::scene);
    Path large =
        Samples.write(folder, "large.nrrd", Formula.bytes(Grid.of(256, 256, 160), (i, j, k) -> i));
    renderer.device().setMemoryLimit(8 << 20);
    try {
      run(() -> workspace.add(List.of(large)));
      until("the layer", () -> session.document().layers().size() == 2 || !problems.isEmpty());
    } finally {
      renderer.device().setMemoryLimit(Long.MAX_VALUE);
    }
    assertThat(problems).isEmpty();
    assertThat(ask(session::layer).volume().isStreamed()).isTrue();
    assertThat(ask(session::scene).lighting()).isEqualTo(Lighting.HEADLIGHT);
    assertThat(ask(session::light)).isEqualTo(Light.OWN);
    assertThat(ask(session::lightingObstacle).orElseThrow()).contains("too large");
    run(session::removeLayer);
    assertThat(ask(session::scene)).isEqualTo(lit);
  }

  @Test
  void aSavedPictureHasAllItsSamplesThoughItsLayerIsRemoved() throws IOException {
    Session session = open(litScene(12));
    Path more = Samples.write(folder, "more.nrrd", Samples.ball(5));
    run(() -> workspace.add(List.of(more)));
    until("the layer", () -> session.document().layers().size() == 2);
    int[] whole = picture(session);
    Path png = folder.resolve("shot.png");
    run(() -> {
      workspace.savePicture(session, png, 64, 48);
      session.removeLayer();
    });
    until("the picture", () -> workspace.task().isEmpty());
    assertThat(problems).isEmpty();
    assertThat(ImageIO.read(png.toFile()).getRGB(0, 0, 64, 48, null, 0, 64)).isEqualTo(whole);
  }

  @Test
  void aCancelledPictureLeavesItsFileAsItWas() throws IOException {
    Session session = open(litScene(Limits.PATH_SAMPLES));
    Path png = Files.writeString(folder.resolve("shot.png"), "old");
    CompletableFuture<Void> ended = new CompletableFuture<>();
    run(() -> {
      workspace.savePicture(session, png, 1000, 1000);
      workspace.afterWrites(() -> ended.complete(null));
      workspace.cancel();
    });
    ended.join();
    assertThat(ask(workspace::news)).isEqualTo("Cancelled shot.png");
    assertThat(problems).isEmpty();
    assertThat(png).hasContent("old");
  }
}
