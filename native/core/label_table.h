// The styles of a segmentation's labels, as kernels/render/label_map.h reads them.
#pragma once

#include <vector>

#include "native/core/scene.h"

namespace voxray {

struct LabelTable {
  std::vector<Float4> styles{{}};
  std::vector<bool> shown;

  // A clear label still counts where it is a mask.
  LabelTable(const Labels& labels, int last, bool clearIsHidden) {
    auto own = labels.styles.begin();
    for (int label = 0; label <= last; ++label) {
      const LabelStyle style =
          own != labels.styles.end() && own->label == label
              ? *own++
              : LabelStyle{label, labels.palette[static_cast<size_t>(label) % labels.palette.size()], labels.opacity,
                           labels.visible && label != 0};
      shown.push_back(style.visible && (style.opacity > 0 || !clearIsHidden));
      styles.push_back({toFloat(style.color), shown.back() ? toFloat(style.opacity) : -1});
    }
  }
};

}  // namespace voxray
