// Pictures and voxels whose right values are known.
#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>

#include "tests/support/on_each_device.h"
#include "tests/support/pictures.h"

namespace voxray {
namespace {

using Formula = OnEachDevice;

struct TypeRange {
  VoxelType type;
  int low, high;
};

constexpr TypeRange kStoredTypes[] = {{VoxelType::Uint8, 0, 255},
                                      {VoxelType::Int8, -128, 127},
                                      {VoxelType::Uint16, 0, 65535},
                                      {VoxelType::Int16, -32768, 32767},
                                      {VoxelType::Float32, -9'000'000, 9'000'000}};

TEST_P(Formula, ASlabAbsorbsByBeerLambertAtAnyStep) {
  const Int3 size{5, 3, 20};
  const auto slab = upload(device(), VoxelType::Uint8, uniform(size, 100));
  for (const std::optional<double> step : {std::optional<double>(), {0.3}, {1.7}}) {
    for (const double opacity : {0.002, 0.05, 0.3}) {
      Look look = fog(opacity);
      look.step = step;
      look.opacityUnitDistance = 2;
      EXPECT_NEAR(draw(alongZ(size, look), *slab).alpha(2, 1), 255 * (1 - std::pow(1 - opacity, size.z / 2)), 1)
          << "opacity " << opacity << ", step " << step.value_or(0);
    }
  }
}

TEST_P(Formula, AClipPlaneShortensTheRay) {
  const Int3 size{5, 3, 20};
  FrameRequest request = alongZ(size, fog(0.1));
  request.layers[0].clipPlanes = {{{0, 0, 12}, {0, 0, 1}}};
  const Picture picture = draw(request, *upload(device(), VoxelType::Uint8, uniform(size, 100)));
  EXPECT_NEAR(picture.alpha(2, 1), 255 * (1 - std::pow(0.9, 7.5)), 1);
}

TEST_P(Formula, ProjectionsReduceEachColumn) {
  std::mt19937 random(1);
  const Voxels voxels = noise({37, 9, 11}, 0, 255, random);
  const auto volume = upload(device(), VoxelType::Uint16, voxels);
  const auto project = [&](Mode mode) { return draw(alongZ(voxels.size, projection(mode)), *volume); };
  const Picture highest = project(Mode::Mip), lowest = project(Mode::MinIp), mean = project(Mode::Average);
  forEachIndex({voxels.size.x, voxels.size.y, 1}, [&](const Int3& pixel) {
    const Voxels column({1, 1, voxels.size.z}, [&](const Int3& depth) { return voxels.at(pixel + depth); });
    EXPECT_EQ(highest.blue(pixel.x, pixel.y), std::ranges::max(column.values));
    EXPECT_EQ(lowest.blue(pixel.x, pixel.y), std::ranges::min(column.values));
    EXPECT_NEAR(mean.blue(pixel.x, pixel.y), std::reduce(column.values.begin(), column.values.end()) / 11.0, 1);
  });
}

TEST_P(Formula, ABallHasItsSilhouetteAndNormals) {
  constexpr int kSide = 49, kCenter = 24;
  constexpr double kRadius = 18;
  Look look = fog(1);
  look.mode = Mode::Iso;
  look.isoValues = {60000 * (1 - kRadius / kCenter)};
  look.shading = Shading{0, 1, 0, 1};
  const Picture picture = draw(alongZ(splat(kSide), look), *upload(device(), VoxelType::Uint16, cone(kSide, 60000)));
  forEachIndex({kSide, kSide, 1}, [&](const Int3& pixel) {
    const double offCenter = std::hypot(pixel.x - kCenter, pixel.y - kCenter);
    if (std::abs(offCenter - kRadius) < 0.5) return;
    const bool inside = offCenter < kRadius;
    EXPECT_EQ(picture.alpha(pixel.x, pixel.y), inside ? 255 : 0);
    EXPECT_NEAR(picture.blue(pixel.x, pixel.y), inside ? 255 * std::cos(std::asin(offCenter / kRadius)) : 0, 2);
  });
}

TEST_P(Formula, AGapIsEmptySpace) {
  const Voxels voxels({3, 3, 10}, [](const Int3& voxel) { return voxel.x == 1 && voxel.z >= 4 ? kNoValue : 1.F; });
  const Picture picture = draw(alongZ(voxels.size, fog(0.1)), *upload(device(), VoxelType::Float32, voxels));
  EXPECT_NEAR(picture.alpha(0, 1), 255 * (1 - std::pow(0.9, 10)), 1);
  EXPECT_NEAR(picture.alpha(1, 1), 255 * (1 - std::pow(0.9, 4)), 1);
}

TEST_P(Formula, EveryTypeComesBackExactly) {
  std::mt19937 random(2);
  for (const auto [type, low, high] : kStoredTypes) {
    Voxels voxels = noise({35, 10, 3}, low, high, random);
    voxels.values.front() = static_cast<float>(low);
    voxels.values.back() = static_cast<float>(high);
    const auto volume = upload(device(), type, voxels);
    EXPECT_EQ(download(*volume, type), voxels.values);
    EXPECT_EQ(volume->valueRange().low, low);
    EXPECT_EQ(volume->valueRange().high, high);
  }
}

TEST_P(Formula, AHistogramCountsTheValuesInItsRange) {
  std::mt19937 random(3);
  const Voxels voxels = noise({35, 21, 70}, -20, 120, random);
  std::vector<uint64_t> counts(10);
  for (const float value : voxels.values) {
    if (value >= 0 && value <= 100) ++counts[static_cast<size_t>(std::min(value / 10, 9.F))];
  }
  EXPECT_EQ(upload(device(), VoxelType::Int8, voxels)->histogram(10, 0, 100), counts);
}

TEST_P(Formula, BlobsSumToTheirGaussians) {
  const Placement placement{{{1, 0, 0}, {0.3, 0.8, 0}, {0, 0, -1.5}}, {5, -4, 20}};
  const std::vector<float> centers{20, 3, 10, 30, 8, 0, -3, 0, 18}, sigmas{4, 2, 5}, weights{1, -0.5, 0.75};
  const Voxels expected({37, 20, 18}, [&](const Int3& voxel) {
    double sum = 0;
    for (size_t n = 0; n < sigmas.size(); ++n) {
      const glm::dvec3 center(centers[3 * n], centers[3 * n + 1], centers[3 * n + 2]);
      const double away = glm::distance(placement.origin + placement.axes * toDouble(voxel), center) / sigmas[n];
      sum += weights[n] * std::exp(-away * away / 2);
    }
    return static_cast<float>(sum);
  });
  Volume volume(device(), VoxelType::Float32, expected.size, placement);
  volume.writeBlobs({centers, sigmas, weights});
  volume.prepare();
  // Each blob is cut off where it has fallen to 4e-5 of its weight.
  EXPECT_THAT(download(volume, VoxelType::Float32), testing::Pointwise(testing::FloatNear(1e-4F), expected.values));
}

VOXRAY_RUN_ON_EACH_DEVICE(Formula);

}  // namespace
}  // namespace voxray
