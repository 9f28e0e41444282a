// Questions about a function that is linear between its control points and constant beyond the ends.
#pragma once

#include <algorithm>
#include <limits>

#include "native/core/scene.h"

namespace voxray {

// Inputs from `low` to `high`; there is none where `low` is above `high`.
struct Interval {
  double low = std::numeric_limits<double>::infinity();
  double high = -std::numeric_limits<double>::infinity();
};

// Outside this interval, none of the functions changes.
inline Interval whereChanging(std::initializer_list<const Function*> functions) {
  Interval changing;
  for (const Function* function : functions) {
    for (size_t n = 1; n < function->size(); ++n) {
      const ControlPoint &from = (*function)[n - 1], &to = (*function)[n];
      if (from.output != to.output) changing = {std::min(changing.low, from.input), std::max(changing.high, to.input)};
    }
  }
  return changing;
}

// Reads a function at rising inputs, in constant time each.
class Sweep {
 public:
  explicit Sweep(const Function& function) : points_(function) {}

  // Goes to the piece that starts at or before `input`.
  void advanceTo(double input) {
    while (passed_ < points_.size() && points_[passed_].input <= input) ++passed_;
  }

  [[nodiscard]] double endOfPiece() const {
    return passed_ < points_.size() ? points_[passed_].input : std::numeric_limits<double>::infinity();
  }

  [[nodiscard]] glm::dvec3 onPiece(double input) const {
    if (passed_ == 0) return points_.front().output;
    if (passed_ == points_.size()) return points_.back().output;
    const ControlPoint &from = points_[passed_ - 1], &to = points_[passed_];
    return from.output + (to.output - from.output) * ((input - from.input) / (to.input - from.input));
  }

 private:
  const Function& points_;
  size_t passed_ = 0;
};

inline glm::dvec3 outputAt(const Function& function, double input) {
  Sweep sweep(function);
  sweep.advanceTo(input);
  return sweep.onPiece(input);
}

}  // namespace voxray
