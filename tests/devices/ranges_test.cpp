// The range pyramid, against a search of every voxel.
#include <gtest/gtest.h>

#include "tests/support/on_each_device.h"
#include "tests/support/voxels.h"

namespace voxray {
namespace {

using Ranges = OnEachDevice;

// A volume's pyramid, copied to the host.
class PyramidCopy {
 public:
  explicit PyramidCopy(const Volume& volume) : pyramid(volume.ranges().pyramid()) {
    Workspace work(volume.device());
    for (RangeGrid& level : std::span(pyramid.levels).first(static_cast<size_t>(pyramid.top) + 1)) {
      std::vector<Range>& copy = levels_.emplace_back(static_cast<size_t>(product(level.count)));
      work->download(copy.data(), level.ranges, std::span(copy).size_bytes());
      level.ranges = copy.data();
    }
    work->finish();
  }

  RangePyramid pyramid;

 private:
  std::vector<std::vector<Range>> levels_;
};

Range search(const Voxels& voxels, const Int3& low, const Int3& high) {
  const Int3 first = max(low, splat(0));
  Range range;
  forEachIndex(min(high, voxels.size - splat(1)) - first + splat(1), [&](const Int3& offset) {
    const float value = voxels.at(first + offset);
    if (std::isfinite(value)) range.include({value, value});
  });
  return range;
}

bool holds(const Range& outer, const Range& inner) { return outer.low <= inner.low && outer.high >= inner.high; }

// Mostly nothing, so that a single voxel decides most ranges.
Voxels sparse(const Int3& size, std::mt19937& random) {
  return {size, [&](const Int3&) {
            const int draw = randomInt(0, 199, random);
            if (draw >= 4) return 0.F;
            return draw == 0 ? kNoValue : draw == 1 ? kInfinity : static_cast<float>(randomInt(-999, 999, random));
          }};
}

void expectTrueRanges(const Volume& volume, const Voxels& voxels, std::mt19937& random) {
  const Range whole = search(voxels, {}, voxels.size);
  EXPECT_EQ(volume.valueRange().low, whole.empty() ? 0 : whole.low);
  EXPECT_EQ(volume.valueRange().high, whole.empty() ? 0 : whole.high);

  const PyramidCopy copy(volume);
  for (int query = 0; query < 40; ++query) {
    auto [first, size] = randomRegion(voxels.size, random);
    size = min(size, splat(1 << randomInt(0, 5, random)));
    const Int3 last = first + size - splat(1);
    // Interpolation just past a voxel's centre reaches the next one.
    const Range found = copy.pyramid.over({cast<float>(first) + splat(0.5F), cast<float>(last) + splat(0.75F)});
    ASSERT_TRUE(holds(found, search(voxels, first, last + splat(1)))) << "a value was missed in query " << query;
    const Int3 slack = splat(2 * std::max({size.x, size.y, size.z, RangePyramid::kStride}));
    ASSERT_TRUE(holds(search(voxels, first - slack, last + slack), found)) << "query " << query << " is too wide";
  }
}

TEST_P(Ranges, BoundEveryBoxCloselyAlsoAfterPastes) {
  std::mt19937 random(4);
  for (const Int3& size : {Int3{1, 1, 1}, {4, 5, 8}, {9, 1, 17}, {130, 6, 3}, {33, 29, 21}}) {
    SCOPED_TRACE(testing::Message() << size.x << " x " << size.y << " x " << size.z);
    Voxels voxels = sparse(size, random);
    const auto volume = upload(device(), VoxelType::Float32, voxels);
    expectTrueRanges(*volume, voxels, random);
    for (int paste = 0; paste < 6; ++paste) {
      const Region region = randomRegion(size, random);
      const Voxels patch = paste % 2 == 0 ? noise(region.size, -2000, 2000, random) : sparse(region.size, random);
      voxels.paste(patch, region.first);
      volume->paste(*upload(device(), VoxelType::Float32, patch), region.first);
      expectTrueRanges(*volume, voxels, random);
    }
  }
}

TEST_P(Ranges, ForgetAPeakThatWasPastedOverWhereverItWas) {
  const auto volume = upload(device(), VoxelType::Uint8, uniform({35, 1, 18}, 5));
  const auto peak = upload(device(), VoxelType::Uint8, uniform(splat(1), 200));
  const auto plain = upload(device(), VoxelType::Uint8, uniform(splat(1), 5));
  for (int x = 0; x < 35; ++x) {
    const Int3 voxel{x, 0, x / 2};
    volume->paste(*peak, voxel);
    EXPECT_EQ(volume->valueRange().high, 200) << x;
    volume->paste(*plain, voxel);
    EXPECT_EQ(volume->valueRange().high, 5) << x;
  }
}

VOXRAY_RUN_ON_EACH_DEVICE(Ranges);

}  // namespace
}  // namespace voxray
