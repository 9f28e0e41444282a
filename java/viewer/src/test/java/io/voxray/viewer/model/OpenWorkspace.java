package io.voxray.viewer.model;

import static io.voxray.viewer.Waiting.ask;
import static io.voxray.viewer.Waiting.run;
import static io.voxray.viewer.Waiting.until;
import static org.assertj.core.api.Assertions.assertThat;

import io.voxray.Backend;
import io.voxray.Pixels;
import io.voxray.Renderer;
import io.voxray.io.LoadOptions;
import io.voxray.io.OpenOptions;
import io.voxray.io.SceneFile;
import io.voxray.viewer.Samples;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** The model, with no window, and what its tests do to it. */
abstract class OpenWorkspace {
  @TempDir Path folder;

  final Renderer renderer = Renderer.open(Backend.CPU);
  final List<String> problems = new CopyOnWriteArrayList<>();
  final Workspace workspace =
      new Workspace(renderer, (what, cause) -> problems.add(what + ": " + Problems.explain(cause)));

  @AfterEach
  void close() {
    run(workspace::close);
    renderer.close();
  }

  Session open(Path... paths) {
    return open(LoadOptions.DEFAULT, paths);
  }

  Session open(LoadOptions changes, Path... paths) {
    Optional<Session> before = ask(workspace::session);
    run(() -> workspace.open(List.of(paths), OpenOptions.DEFAULT, changes, () -> false));
    until("the session", () -> !workspace.session().equals(before) || !problems.isEmpty());
    assertThat(problems).isEmpty();
    Session session = ask(workspace::session).orElseThrow();
    until(
        "every path",
        () ->
            session
                    .holdings()
                    .pathOf(session.layer().volume())
                    .equals(Optional.of(paths[paths.length - 1]))
                || SceneFile.isScene(paths[0]));
    return session;
  }

  Path save(Session session) {
    Path path = folder.resolve("saved.json");
    CompletableFuture<Void> written = new CompletableFuture<>();
    run(() -> {
      workspace.saveScene(session, path, 64, 48);
      workspace.afterWrites(() -> written.complete(null));
    });
    written.join();
    assertThat(problems).isEmpty();
    return path;
  }

  int[] picture(Session session) {
    int[] pixels = new int[64 * 48];
    renderer.render(ask(session::scene), ask(session::camera), Pixels.of(pixels, 64, 48));
    return pixels;
  }

  Path ball() throws IOException {
    return Samples.write(folder, "ball.nrrd", Samples.ball(0));
  }
}
