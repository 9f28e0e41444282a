// Keeps every volume of a request from changing, so that a frame shows all of an update or none of it.
#pragma once

#include <algorithm>
#include <vector>

#include "native/core/volume.h"

namespace voxray {

class HeldVolumes {
 public:
  HeldVolumes(const FrameRequest& request, const Device& device) : HeldVolumes(volumesOf(request), device) {}

  HeldVolumes(std::vector<const Volume*> volumes, const Device& device) {
    // Once each, and in one order for all threads: a waiting update blocks new readers.
    std::ranges::sort(volumes);
    volumes.erase(std::ranges::unique(volumes).begin(), volumes.end());
    for (const Volume* volume : volumes) {
      require(&volume->device() == &device, "the volume is on another device than the frame");
      locks_.push_back(volume->hold());
    }
  }

 private:
  static std::vector<const Volume*> volumesOf(const FrameRequest& request) {
    std::vector<const Volume*> volumes;
    for (const Layer& layer : request.layers) {
      volumes.push_back(layer.volume);
      volumes.insert(volumes.end(), layer.colors.begin(), layer.colors.end());
      if (layer.segmentation) volumes.push_back(layer.segmentation->volume);
    }
    return volumes;
  }
  std::vector<std::shared_lock<FairSharedMutex>> locks_;
};

}  // namespace voxray
