package io.voxray.pictures;

import io.voxray.Rgb;
import io.voxray.Vec3;
import io.voxray.testing.Picture;

/** What a ray has gathered: a premultiplied colour, and its alpha. */
record Light(Vec3 color, double alpha) {
  static final Light NONE = new Light(Vec3.ZERO, 0);

  static Light of(Rgb color, double opacity) {
    return NONE.then(color, opacity);
  }

  static Vec3 channels(Rgb color) {
    return new Vec3(color.red(), color.green(), color.blue());
  }

  /** Returns this light in front of more. */
  Light then(Rgb behind, double opacity) {
    return then(channels(behind), opacity);
  }

  Light then(Vec3 behind, double opacity) {
    double share = (1 - alpha) * opacity;
    return plus(new Light(behind.times(share), share));
  }

  Light plus(Light other) {
    return new Light(color.plus(other.color), alpha + other.alpha);
  }

  int pixel() {
    return Picture.argb(alpha, color.x(), color.y(), color.z());
  }
}
