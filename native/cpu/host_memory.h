#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace voxray {

// The memory that this process can still fill. Linux grants more than that, and kills the process
// that uses it.
uint64_t availableHostBytes();

// Small pages cost more to touch for the first time than voxels do to copy.
void preferLargePages(std::span<std::byte> memory);

}  // namespace voxray
