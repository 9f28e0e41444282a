// Range pyramids of a segmentation's visible labels alone. The volume's own cannot say where a few
// labels are: almost any border has a lower number on one side and a higher one on the other.
#pragma once

#include <algorithm>
#include <list>
#include <mutex>

#include "native/core/value_ranges.h"

namespace voxray {

class LabelRanges {
 public:
  // `shown` says which labels the map's styles show. It is measured anew only when that changes.
  std::shared_ptr<const ValueRanges> of(Workspace& work, Device& device, const MeasureLabels& job,
                                        const std::vector<bool>& shown, size_t layers) {
    // Each layer of a scene may have a set of its own, and a few more serve one that is switched to and fro.
    const size_t mostKept = layers + 3;
    const std::lock_guard lock(mutex_);
    const auto found = std::ranges::find(recent_, shown, &Entry::shown);
    if (found != recent_.end()) {
      recent_.splice(recent_.begin(), recent_, found);
    } else {
      while (recent_.size() >= mostKept) recent_.pop_back();
      const Int3& size = job.map.voxels.size;
      const auto ranges = std::make_shared<ValueRanges>(
          size, device.withRoom([&] { return device.backend().allocate(ValueRanges::bytesFor(size)); }));
      ranges->measureLabels(work, job);
      recent_.push_front({shown, ranges});
    }
    return recent_.front().ranges;
  }

  void invalidate() {
    const std::lock_guard lock(mutex_);
    recent_.clear();
  }

 private:
  struct Entry {
    std::vector<bool> shown;
    std::shared_ptr<const ValueRanges> ranges;
  };

  std::mutex mutex_;
  std::list<Entry> recent_;
};

}  // namespace voxray
