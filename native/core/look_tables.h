// A look's functions as the one block of memory that kernels read.
#pragma once

#include <span>
#include <vector>

#include "kernels/render/plan.h"
#include "native/core/material_table.h"
#include "native/core/scene.h"

namespace voxray {

struct TableSource {
  const Look& look;
  Range values;          // of the volume
  double voxelsPerUnit;  // of the thickness that the opacities are meant for
  const Labels& labels;
  int lastLabel;   // -1 where the layer uses no labels
  bool tabulated;  // whether samples look their matter up in bins
};

// The volumes are held.
TableSource tableSourceOf(const Layer& layer, double voxelsPerUnit);

class LookTables {
 public:
  explicit LookTables(const TableSource& source);

  [[nodiscard]] bool madeFrom(const TableSource& source) const;
  [[nodiscard]] std::span<const std::byte> bytes() const { return bytes_; }
  [[nodiscard]] const std::vector<bool>& shownLabels() const { return shown_; }

  // `copy` is where the device has `bytes()`.
  void bind(const std::byte* copy, LayerPlan& plan) const;

 private:
  template <class T>
  size_t append(const std::vector<T>& entries);

  Look look_;
  Range values_;
  double voxelsPerUnit_;
  Labels labels_;
  int lastLabel_;
  bool tabulated_;

  std::vector<std::byte> bytes_;
  size_t color_, opacity_, gradientOpacity_;
  size_t bins_ = 0, totals_ = 0, integrals_ = 0, styles_ = 0;
  std::vector<bool> shown_;
  Materials materials_{};
};

}  // namespace voxray
