// Owns a volume's range pyramid, and keeps it true as voxels change.
#pragma once

#include "kernels/ranges.h"
#include "native/core/workspace.h"

namespace voxray {

class ValueRanges {
 public:
  // The memory that the pyramid of such a volume needs.
  static uint64_t bytesFor(const Int3& size);

  ValueRanges(const Int3& size, DeviceMemory memory);

  // Takes the working space for `measure`, which then cannot run out of memory.
  static void reserve(Workspace& work, const Texture& volume, const Region& changed);

  // Measures again all that depends on a region, and finishes the queue.
  void measure(Workspace& work, const Texture& volume, const Region& changed);
  void measureLabels(Workspace& work, const MeasureLabels& job);

  [[nodiscard]] const RangePyramid& pyramid() const { return pyramid_; }

  // Of all finite voxels; 0 to 0 where there is none.
  [[nodiscard]] Range whole() const { return whole_.empty() ? Range{0, 0} : whole_; }

  // True if a voxel is not finite, and perhaps also after it has been replaced.
  [[nodiscard]] bool hasGaps() const { return hasGaps_; }

 private:
  using CellJob = std::function<Job(const RangeGrid& cells, const Int3& firstCell, uint64_t* gaps)>;
  void build(Workspace& work, const Int3& size, const Region& changed, const CellJob& cellJob);
  DeviceMemory memory_;
  RangePyramid pyramid_{};
  Range whole_;
  uint64_t gaps_ = 0;
  bool hasGaps_ = false;
};

}  // namespace voxray
