// No launch may run long enough for a display's watchdog. The stand-in plays a very slow GPU.
#include <gmock/gmock.h>

#include <algorithm>

#include "native/core/render.h"
#include "tests/cuda/stand_in.h"
#include "tests/support/pictures.h"

namespace voxray {
namespace {

class Launches : public testing::Test {
 protected:
  [[nodiscard]] int64_t launchesOf(std::string_view kernel) const {
    return std::ranges::count_if(driver->report().launches, [&](const auto& name) { return name.starts_with(kernel); });
  }

  StandIn driver{{.gpus = {{}, {.kilohertz = 1}}}};
  Device& fast = driver.devices().open(0);
  Device& slow = driver.devices().open(1);
  const Voxels voxels = cone(24, 250);
  const FrameRequest request = oblique(voxels.size, projection(Mode::Average));
};

TEST_F(Launches, AHeavyFrameIsSplitAndGivesTheSamePicture) {
  const Picture whole = draw(request, *upload(fast, VoxelType::Uint8, voxels));
  EXPECT_EQ(launchesOf("render"), 1);
  EXPECT_EQ(draw(request, *upload(slow, VoxelType::Uint8, voxels)).pixels, whole.pixels);
  EXPECT_GT(launchesOf("render"), 5);
}

TEST_F(Launches, AHeavyJobIsSplitAndGivesTheSameVoxels) {
  EXPECT_EQ(download(*upload(slow, VoxelType::Uint8, voxels), VoxelType::Uint8), voxels.values);
  EXPECT_EQ(launchesOf(StoreVoxels::kName), voxels.size.z);
}

TEST_F(Launches, CancellingStopsAFrameAtItsNextLaunch) {
  const auto volume = upload(slow, VoxelType::Uint8, voxels);
  const auto frame = newFrame(slow, request);
  int waits = 0;
  driver->setFault([&](std::string_view call) {
    if (call == "cuStreamSynchronize" && ++waits == 2) frame->cancelled = true;
    return CUDA_SUCCESS;
  });
  EXPECT_FALSE(render(showing(request, *volume), *frame));
  EXPECT_EQ(launchesOf("render"), 2);

  driver->setFault(nullptr);
  frame->cancelled = false;
  EXPECT_TRUE(render(showing(request, *volume), *frame));
}

}  // namespace
}  // namespace voxray
