// Looks and views for tests, and the pictures that they give.
#pragma once

#include "tests/support/voxels.h"

namespace voxray {

// From 0 at `low` to `top` at `high`, as a level or as a grey.
Function ramp(double low, double high, double top = 1);
Function constant(double level);

// Unlit, white and of one opacity.
Look fog(double opacity);

// A lit, translucent and coloured look for values up to `peak`.
Look litLook(double peak);

// Opaque, in greys from 0 to 255.
Look projection(Mode mode);

// Orthographic and along z, with one pixel for each column of a volume of cubic voxels of size 1.
FrameRequest alongZ(const Int3& size, const Look& look);

// In perspective and from no axis. By default the picture is not a whole number of tiles.
FrameRequest oblique(const Int3& size, const Look& look, int width = 45, int height = 30);

struct Picture {
  int width;
  std::vector<uint32_t> pixels;

  [[nodiscard]] int alpha(int x, int y) const { return static_cast<int>(at(x, y) >> 24U); }
  [[nodiscard]] int blue(int x, int y) const { return static_cast<int>(at(x, y) & 0xFFU); }
  [[nodiscard]] uint32_t at(int x, int y) const { return pixels.at(static_cast<size_t>(y) * width + x); }
};

std::unique_ptr<HostBuffer> newFrame(Device& device, const FrameRequest& request);
// Puts the volume in every layer.
FrameRequest showing(FrameRequest request, const Volume& volume);
Picture draw(const FrameRequest& request, const Volume& volume);

// The picture that others are compared with: the CPU's, on one thread and its plainest instruction set.
Picture reference(const FrameRequest& request, VoxelType type, const Voxels& voxels);

// Draws until the device has cached the volume's gradients, and returns the picture that used them.
Picture drawUntilBaked(const FrameRequest& request, const Volume& volume);

// The largest in any channel of any pixel.
int difference(const Picture& a, const Picture& b);

}  // namespace voxray
