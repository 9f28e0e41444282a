// The build compiles this file for each instruction set, which it names in VOXRAY_INSTRUCTION_SET.
// All that it instantiates depends on the set or is inlined, so the copies share no code.
#include "native/cpu/strip.h"

#include "native/cpu/packet_film.h"
#include "native/cpu/packet_tile.h"

namespace voxray {
namespace {

// The checks for rare needs cost a CPU little, so it keeps one copy of each method.
template <size_t... kMethod>
VOXRAY_HD void exposeByMethod(const RenderPlan& plan, int strip, std::index_sequence<kMethod...> /*methods*/) {
  static constexpr void (*kRenderers[])(const RenderPlan&, int) = {
      exposeStrip<PacketTile<xsimd::default_arch>, static_cast<Method>(kMethod), Source::Any>...};
  kRenderers[static_cast<int>(plan.method)](plan, strip);
}

}  // namespace

template <>
void renderStrip<InstructionSet::VOXRAY_INSTRUCTION_SET>(const RenderPlan& plan, int strip) {
  exposeByMethod(plan, strip, std::make_index_sequence<kMethodCount>());
}

}  // namespace voxray
