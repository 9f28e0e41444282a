// One frame, from request to pixels.
#pragma once

#include "native/core/volume.h"

namespace voxray {

// Returns false if the target's `cancelled` flag stopped the frame. Rays end at the occluder's depths.
bool render(FrameRequest request, const HostBuffer& target, const HostBuffer* occluder = nullptr);

// A mean or a sum has no depth of its own, so it is given that of its largest sample.
void seekDepths(FrameRequest& request);

}  // namespace voxray
