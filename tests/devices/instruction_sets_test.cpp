#include <gtest/gtest.h>

#include "native/cpu/cpu_backend.h"
#include "tests/support/pictures.h"

namespace voxray {
namespace {

std::vector<Look> everyKindOfLook(double peak) {
  std::vector<Look> looks(8, litLook(peak));
  looks[1].shading.reset();
  looks[2].gradientOpacity = ramp(0, peak / 8);
  looks[3].step = 0.7;
  looks[4].mode = Mode::Mip;
  looks[5].mode = Mode::Average;
  looks[5].opacity = constant(1);
  looks[6].mode = Mode::Iso;
  looks[6].isoValues = {peak * 0.401};
  looks[7].nearest = true;
  return looks;
}

TEST(InstructionSets, AgreeWithinOneLevelOnAnyNumberOfThreads) {
  const Voxels voxels = cone(24, 250);
  for (const StripRenderer& renderer : stripRenderers()) {
    Device cpu(offerCpu(3, renderer).open());
    for (const VoxelType type : {VoxelType::Uint8, VoxelType::Int16, VoxelType::Float32}) {
      const auto volume = upload(cpu, type, voxels);
      for (int number = 0; const Look& look : everyKindOfLook(250)) {
        const FrameRequest request = oblique(voxels.size, look);
        EXPECT_LE(difference(draw(request, *volume), reference(request, type, voxels)), 1)
            << renderer.name << ", look " << number;
        ++number;
      }
    }
  }
}

}  // namespace
}  // namespace voxray
