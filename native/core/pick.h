// What lies on the axis of a request's camera.
#pragma once

#include <optional>

#include "native/core/volume.h"

namespace voxray {

struct Picked {
  int layer;
  Sighting sighting;
};

// The buffer takes kPickBytesPerLayer for each layer.
constexpr size_t kPickBytesPerLayer = size_t{32} << 10U;
std::optional<Picked> pick(FrameRequest request, const HostBuffer& buffer);

}  // namespace voxray
