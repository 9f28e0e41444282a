package io.voxray.io.scenes;

import io.voxray.SuggestedLook;
import io.voxray.Volume;
import io.voxray.io.VolumeReference;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Surveys a scene's volumes when a look is first needed, and the channels of an image together. */
final class Suggestions {
  private final Map<Volume, VolumeReference> drawn;
  private final Map<Volume, SuggestedLook> surveyed = new HashMap<>();

  /** Takes the volumes of the layers. */
  Suggestions(Map<Volume, VolumeReference> drawn) {
    this.drawn = drawn;
  }

  SuggestedLook of(Volume volume) {
    if (!surveyed.containsKey(volume)) {
      List<Volume> channels = channelsWith(volume);
      List<SuggestedLook> looks = SuggestedLook.ofChannels(channels);
      IntStream.range(0, channels.size()).forEach(n -> surveyed.put(channels.get(n), looks.get(n)));
    }
    return Objects.requireNonNull(surveyed.get(volume));
  }

  /** Returns a volume and the other channels of its image that the scene draws, in their order. */
  List<Volume> channelsWith(Volume volume) {
    if (volume.isRgb()) {
      return List.of(volume);
    }
    VolumeReference image = Objects.requireNonNull(drawn.get(volume)).withoutChannel();
    return drawn.entrySet().stream()
        .filter(other -> !other.getKey().isRgb() && other.getValue().withoutChannel().equals(image))
        .sorted(Comparator.comparingInt(other -> other.getValue().channel().orElse(0)))
        .map(Map.Entry::getKey)
        .toList();
  }
}
