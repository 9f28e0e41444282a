// The limits of Limits.java, which native code checks again because it trusts no caller.
#pragma once

#include <cstdint>

namespace voxray {

constexpr int kMaxVolumeSide = 65536;
constexpr int64_t kMaxVoxels = int64_t{1} << 40;
constexpr int kMaxImageSide = 16384;
constexpr int kMaxLabel = 65535;
constexpr int kMaxControlPoints = 65536;
constexpr int kMaxHistogramBins = 65536;
constexpr int kMaxSamplesPerRay = 65536;

}  // namespace voxray
