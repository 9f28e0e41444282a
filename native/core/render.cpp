#include "native/core/render.h"

#include <algorithm>
#include <list>
#include <random>

#include "native/core/function.h"
#include "native/core/held_volumes.h"
#include "native/core/limits.h"
#include "native/core/pass.h"

namespace voxray {
namespace {

constexpr int kHighQualityExposures = 8;

// Bounds the film's memory, whatever the image's size.
constexpr int kMostStripsOnFilm = 32768;

// A projection or a slab finds a value for each colour of an RGB volume.
void separateColors(FrameRequest& request) {
  std::vector<Layer> separate;
  for (Layer& layer : request.layers) {
    const bool oneValue =
        layer.slice ? layer.slice->thickness > 0 : blendOf(layer) == Blend::Add && layer.look.mode != Mode::Additive;
    if (layer.colors.empty() || !oneValue) {
      separate.push_back(std::move(layer));
      continue;
    }
    for (int channel = 0; channel < 3; ++channel) {
      Layer& one = separate.emplace_back(layer);
      one.volume = layer.colors[static_cast<size_t>(channel)];
      one.colors.clear();
      one.channels = glm::dmat3(1)[channel];
    }
  }
  request.layers = std::move(separate);
}

bool isOpaque(const Look& look) {
  const Labels& labels = look.labels;
  const auto isSolid = [](const auto& style) { return !style.visible || style.opacity == 1; };
  if (look.mode == Mode::Labels) return isSolid(labels) && std::ranges::all_of(labels.styles, isSolid);
  return look.mode == Mode::Iso &&
         std::ranges::all_of(look.isoValues, [&](double level) { return outputAt(look.opacity, level).x == 1; });
}

// In the film's order. An opaque surface need not mix with the other matter: it only ends the rays.
std::list<Pass> passesOf(const FrameRequest& request) {
  const auto passBlendOf = [&](const Layer& layer) {
    return request.layers.size() > 1 && !layer.slice && isOpaque(layer.look) ? Blend::Overlay : blendOf(layer);
  };
  std::list<Pass> passes;
  for (const Blend blend : {Blend::Slice, Blend::Overlay, Blend::Over, Blend::Add}) {
    std::vector<const Layer*> matter;
    for (const Layer& layer : request.layers) {
      if (passBlendOf(layer) != blend) continue;
      if (blend == Blend::Over) {
        matter.push_back(&layer);
      } else {
        passes.emplace_back(request, std::vector{&layer}).plan.film.blend = blend;
      }
    }
    if (!matter.empty()) passes.emplace_back(request, matter);
  }
  return passes;
}

// A lattice that is even across the pixel and along the step, moved by the seed.
RenderPlan exposed(const RenderPlan& still, int exposure, uint32_t seed) {
  RenderPlan plan = still;
  plan.film.exposure = exposure;
  std::mt19937 random(seed);
  const auto offset = [&](int stride) {
    const float within = static_cast<float>(random() >> 8U) * 0x1p-24F;
    return (static_cast<float>(exposure * stride % kHighQualityExposures) + within) / kHighQualityExposures - 0.5F;
  };
  plan.lens.width += 2 * offset(1);
  plan.lens.height += 2 * offset(3);
  plan.jitter = offset(5);
  return plan;
}

class Frame {
 public:
  Frame(const FrameRequest& request, const HostBuffer& target, const HostBuffer* occluder)
      : request_(request),
        target_(target),
        device_(target.device()),
        pixels_(static_cast<size_t>(request.width) * static_cast<size_t>(request.height)),
        bytes_(pixels_ * (request.product >= Product::SignedShorts ? sizeof(uint16_t) : sizeof(uint32_t))),
        onHost_(target.first(bytes_)),
        depths_(occluder != nullptr ? occluder->first(pixels_ * sizeof(float)) : nullptr),
        exposures_(request.quality == Quality::High ? kHighQualityExposures : 1),
        held_(request, device_),
        passes_(passesOf(request)),
        work_(device_) {}

  bool draw() {
    for (Pass& pass : passes_) pass.bindTables(work_);
    picture_ = target_.onDevice() != nullptr ? target_.onDevice() : work_.scratch<std::byte>(bytes_);
    LayerPlan* room = loadFilm();
    for (Pass& pass : passes_) {
      if (pass.wantsGradients() && device_.backend().filtersInHardware()) {
        cacheInUse_ = device_.caches().use();
        pass.bindGradients(work_);
      }
      pass.seal(work_, room);
    }
    const bool finished = launch();
    if (target_.onDevice() == nullptr) work_->download(onHost_, picture_, bytes_);
    work_->finish();
    return finished;
  }

 private:
  [[nodiscard]] int strips() const { return passes_.front().plan.strips(); }
  [[nodiscard]] bool isDirect() const { return passes_.size() == 1 && exposures_ == 1; }

  // Returns the room for a mixture's layers.
  LayerPlan* loadFilm() {
    const auto slots = static_cast<size_t>(std::min(strips(), kMostStripsOnFilm)) * kStripRays;
    const size_t layered = passes_.size() > 1 ? slots : 0;
    const bool anyDepths = passes_.front().plan.film.blend < Blend::Over;
    const auto [room, light, sum, nearestDepth, occluder] = work_.film<LayerPlan, Float4, Float4, float, float>(
        {request_.layers.size(), layered, exposures_ > 1 ? slots : 0, anyDepths ? layered : 0,
         depths_ != nullptr ? pixels_ : 0});
    if (depths_ != nullptr) work_->upload(occluder, depths_, pixels_ * sizeof(float));
    for (Pass& pass : passes_) {
      Film& film = pass.plan.film;
      film.firstPass = &pass == &passes_.front();
      film.lastPass = &pass == &passes_.back();
      film.behindDepths = anyDepths && film.blend >= Blend::Over;
      film.exposures = exposures_;
      film.picture = picture_;
      film.occluder = occluder;
      film.light = light;
      film.nearestDepth = nearestDepth;
      film.sum = sum;
    }
    return room;
  }

  // Each launch is short, and so is the work between two looks at the `cancelled` flag.
  bool launch() {
    const Backend& backend = device_.backend();
    double heaviest = 1;
    for (const Pass& pass : passes_) heaviest = std::max(heaviest, pass.fetchesPerStrip());
    const double most = isDirect() ? strips() : kMostStripsOnFilm;
    const int atOnce = static_cast<int>(
        std::min(std::max<double>(backend.fetchesPerLaunch() / heaviest, backend.fewestStrips()), most));
    double queued = 0;
    for (int first = 0; first < strips(); first += atOnce) {
      const int count = std::min(atOnce, strips() - first);
      for (int exposure = 0; exposure < exposures_; ++exposure) {
        for (Pass& pass : passes_) {
          const double fetches = pass.fetchesPerStrip() * count;
          if (queued > 0 && queued + fetches > backend.fetchesPerLaunch()) {
            work_->finish();
            queued = 0;
          }
          if (target_.cancelled) return false;
          pass.plan.film.firstStrip = first;
          if (exposures_ > 1) {
            work_->render(exposed(pass.plan, exposure, request_.seed), first, count);
          } else {
            work_->render(pass.plan, first, count);
          }
          queued += fetches;
        }
      }
    }
    return true;
  }

  const FrameRequest& request_;
  const HostBuffer& target_;
  Device& device_;
  size_t pixels_, bytes_;
  std::byte* onHost_;
  const std::byte* depths_;
  int exposures_;
  HeldVolumes held_;
  std::list<Pass> passes_;
  std::shared_lock<FairSharedMutex> cacheInUse_;
  Workspace work_;
  std::byte* picture_ = nullptr;
};

}  // namespace

void seekDepths(FrameRequest& request) {
  for (Layer& layer : request.layers) {
    Mode& mode = layer.look.mode;
    if (!layer.slice && (mode == Mode::Average || mode == Mode::Additive)) mode = Mode::Mip;
  }
}

bool render(FrameRequest request, const HostBuffer& target, const HostBuffer* occluder) {
  require(std::min(request.width, request.height) >= 1 && std::max(request.width, request.height) <= kMaxImageSide,
          "the image's size is out of range");
  require(request.product <= Product::Depths || request.layers.size() == 1, "values come from one layer");
  if (request.product == Product::Colors) {
    separateColors(request);
  } else {
    request.quality = Quality::Default;
  }
  if (request.product == Product::Depths) seekDepths(request);
  return Frame(request, target, occluder).draw();
}

}  // namespace voxray
