#include "native/core/look_tables.h"

#include "native/core/label_table.h"
#include "native/core/limits.h"
#include "native/core/volume.h"

namespace voxray {
namespace {

std::vector<Float4> knotsOf(const Function& function) {
  std::vector<Float4> knots;
  knots.reserve(function.size());
  for (const ControlPoint& point : function) knots.push_back({toFloat(point.output), toFloat(point.input)});
  return knots;
}

}  // namespace

TableSource tableSourceOf(const Layer& layer, double voxelsPerUnit) {
  const Look& look = layer.look;
  const Range values = layer.volume->ranges().whole();
  const Volume* labeled = labeledVolumeOf(layer);
  const float last = labeled != nullptr ? floor(max(labeled->ranges().whole().high, 0.F) + 0.5F) : -1;
  require(last <= kMaxLabel, "a volume of labels has a value above 65535");
  return {look,
          values,
          voxelsPerUnit,
          look.mode != Mode::Labels && layer.segmentation ? layer.segmentation->labels : look.labels,
          static_cast<int>(last),
          !layer.slice && (look.mode == Mode::Composite || look.mode == Mode::Additive)};
}

template <class T>
size_t LookTables::append(const std::vector<T>& entries) {
  const size_t offset = divideRoundingUp(bytes_.size(), alignof(T)) * alignof(T);
  bytes_.resize(offset);
  const auto added = std::as_bytes(std::span(entries));
  bytes_.insert(bytes_.end(), added.begin(), added.end());
  return offset;
}

LookTables::LookTables(const TableSource& source)
    : look_(source.look),
      values_(source.values),
      voxelsPerUnit_(source.voxelsPerUnit),
      labels_(source.labels),
      lastLabel_(source.lastLabel),
      tabulated_(source.tabulated),
      color_(append(knotsOf(look_.color))),
      opacity_(append(knotsOf(look_.opacity))),
      gradientOpacity_(append(knotsOf(look_.gradientOpacity))) {
  if (lastLabel_ >= 0) {
    const LabelTable table(labels_, lastLabel_, look_.mode == Mode::Labels);
    styles_ = append(table.styles);
    shown_ = table.shown;
  }
  if (!tabulated_) return;
  const MaterialTable table = tabulate(look_, values_, voxelsPerUnit_);
  bins_ = append(table.bins);
  totals_ = append(table.totals);
  integrals_ = append(table.integrals);
  materials_ = table.materials;
}

bool LookTables::madeFrom(const TableSource& source) const {
  const Look& look = source.look;
  return look.mode == look_.mode && look.nearest == look_.nearest && look.color == look_.color &&
         look.opacity == look_.opacity && look.gradientOpacity == look_.gradientOpacity &&
         source.values.low == values_.low && source.values.high == values_.high &&
         source.voxelsPerUnit == voxelsPerUnit_ && source.tabulated == tabulated_ && source.lastLabel == lastLabel_ &&
         source.labels == labels_;
}

void LookTables::bind(const std::byte* copy, LayerPlan& plan) const {
  const auto knots = [&](size_t offset, const Function& function) {
    return Knots{reinterpret_cast<const Float4*>(copy + offset), static_cast<int>(function.size())};
  };
  plan.color = knots(color_, look_.color);
  plan.opacity = knots(opacity_, look_.opacity);
  plan.gradientOpacity = knots(gradientOpacity_, look_.gradientOpacity);
  plan.labels.styles = reinterpret_cast<const Float4*>(copy + styles_);

  plan.labels.last = static_cast<float>(lastLabel_);
  plan.materials = materials_;
  plan.materials.bins = reinterpret_cast<const MaterialBin*>(copy + bins_);
  plan.materials.totals = reinterpret_cast<const MaterialTotals*>(copy + totals_);
  plan.materials.integrals = reinterpret_cast<const Float4*>(copy + integrals_);
}

}  // namespace voxray
