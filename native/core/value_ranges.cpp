#include "native/core/value_ranges.h"

#include <algorithm>

namespace voxray {
namespace {

constexpr int64_t kCellsAtOnce = 500'000;

Int3 halved(const Int3& v) { return {v.x / 2, v.y / 2, v.z / 2}; }

Int3 cellOf(const Int3& voxel) {
  constexpr int kBits = RangePyramid::kStrideBits;
  return {voxel.x >> kBits, voxel.y >> kBits, voxel.z >> kBits};
}

Int3 cellCount(const Int3& size) { return cellOf(size - splat(1)) + splat(1); }

// The indices from `first` to `last` that lie in a grid.
Region spanning(const Int3& first, const Int3& last, const Int3& count) {
  const Int3 start = max(first, splat(0));
  return {start, min(last, count - splat(1)) - start + splat(1)};
}

Int3 lastOf(const Region& region) { return region.first + region.size - splat(1); }

// The lowest windows that hold a changed voxel, and the cells that they are made from.
struct Affected {
  Region windows, cells;
  int layersAtOnce;  // of windows

  Affected(const Int3& size, const Region& changed)
      : windows(spanning(cellOf(changed.first - splat(1)) - splat(1), cellOf(lastOf(changed)), cellCount(size))),
        cells(spanning(windows.first, lastOf(windows) + splat(1), cellCount(size))),
        layersAtOnce(static_cast<int>(std::clamp<int64_t>(kCellsAtOnce / cellsPerLayer() - 1, 1, windows.size.z))) {}

  [[nodiscard]] int64_t cellsPerLayer() const { return int64_t{cells.size.x} * cells.size.y; }

  // The count of gaps, and then the cells.
  [[nodiscard]] uint64_t* scratch(Workspace& work) const {
    static_assert(sizeof(Range) == sizeof(uint64_t));
    return work.scratch<uint64_t>(static_cast<size_t>(1 + cellsPerLayer() * (layersAtOnce + 1)));
  }
};

std::vector<Int3> levelCounts(const Int3& size) {
  std::vector<Int3> counts{cellCount(size)};
  while (product(counts.back()) > 1) counts.push_back(halved(counts.back() + splat(1)));
  return counts;
}

}  // namespace

uint64_t ValueRanges::bytesFor(const Int3& size) {
  uint64_t bytes = 0;
  for (const Int3& count : levelCounts(size)) bytes += static_cast<uint64_t>(product(count)) * sizeof(Range);
  return bytes;
}

ValueRanges::ValueRanges(const Int3& size, DeviceMemory memory) : memory_(std::move(memory)) {
  auto* next = reinterpret_cast<Range*>(memory_.get());
  pyramid_.top = -1;
  for (const Int3& count : levelCounts(size)) {
    pyramid_.levels[++pyramid_.top] = {next, count};
    next += product(count);
  }
}

void ValueRanges::reserve(Workspace& work, const Texture& volume, const Region& changed) {
  static_cast<void>(Affected(volume.size, changed).scratch(work));
}

void ValueRanges::measure(Workspace& work, const Texture& volume, const Region& changed) {
  build(work, volume.size, changed, [&](const RangeGrid& cells, const Int3& first, uint64_t* gaps) -> Job {
    return MeasureCells{volume, cells, first, gaps};
  });
}

void ValueRanges::measureLabels(Workspace& work, const MeasureLabels& job) {
  const Int3& size = job.map.voxels.size;
  build(work, size, {{}, size}, [&](const RangeGrid& cells, const Int3& first, uint64_t* /*gaps*/) -> Job {
    return MeasureLabels{job.map, job.hasNans, cells, first};
  });
}

void ValueRanges::build(Workspace& work, const Int3& size, const Region& changed, const CellJob& cellJob) {
  const Affected affected(size, changed);
  uint64_t* gaps = affected.scratch(work);
  work->clear(gaps, sizeof *gaps);

  const RangeGrid& lowest = pyramid_.levels[0];
  const Int3 last = lastOf(affected.windows);
  for (Int3 first = affected.windows.first; first.z <= last.z; first.z += affected.layersAtOnce) {
    const Region windows =
        spanning(first, {last.x, last.y, std::min(last.z, first.z + affected.layersAtOnce - 1)}, lowest.count);
    const Region cells = spanning(first, lastOf(windows) + splat(1), lowest.count);
    const RangeGrid measured{reinterpret_cast<Range*>(gaps + 1), cells.size};
    work->run(cellJob(measured, first, gaps), cells);
    work->run(MergeRanges{measured, first, 1, lowest}, windows);
  }

  Region windows = affected.windows;
  for (int level = 1; level <= pyramid_.top; ++level) {
    windows = spanning(halved(windows.first) - splat(1), halved(lastOf(windows)), pyramid_.levels[level].count);
    work->run(MergeRanges{pyramid_.levels[level - 1], {}, 2, pyramid_.levels[level]}, windows);
  }

  work->download(&whole_, pyramid_.levels[pyramid_.top].ranges, sizeof whole_);
  work->download(&gaps_, gaps, sizeof gaps_);
  work->finish();
  hasGaps_ = hasGaps_ || gaps_ > 0;
}

}  // namespace voxray
