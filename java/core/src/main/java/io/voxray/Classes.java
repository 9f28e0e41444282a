package io.voxray;

/**
 * The cut that best parts a histogram into a background and an object.
 *
 * @param distinct whether there are two such classes; if not, the cut goes through one broad peak
 * @param separation the share of the variance that the cut explains
 */
record Classes(double threshold, boolean distinct, double separation) {
  /** In standard deviations: noise stays below the first, and a real object passes the second. */
  private static final double NOISE = 6;

  private static final double SIGNAL = 12;

  static Classes of(Histogram histogram) {
    Classes otsu = otsu(histogram);
    double median = histogram.quantile(0.5);
    double deviation = (histogram.quantile(0.84) - histogram.quantile(0.16)) / 2;
    if (otsu.distinct || histogram.quantile(1) < median + SIGNAL * deviation) {
      return otsu;
    }
    // A few small objects weigh less than the noise around them.
    return new Classes(median + NOISE * deviation, true, otsu.separation);
  }

  private static Classes otsu(Histogram histogram) {
    double count = (double) histogram.total();
    double sum = 0;
    double squares = 0;
    for (int bin = 0; bin < histogram.bins(); bin++) {
      sum += (double) histogram.count(bin) * bin;
      squares += (double) histogram.count(bin) * bin * bin;
    }
    double countBelow = 0;
    double sumBelow = 0;
    double best = 0;
    int firstBest = 0;
    int lastBest = 0;
    for (int bin = 0; bin < histogram.bins() - 1; bin++) {
      countBelow += (double) histogram.count(bin);
      sumBelow += (double) histogram.count(bin) * bin;
      double gap = (sum - sumBelow) / (count - countBelow) - sumBelow / countBelow;
      double separation = countBelow * (count - countBelow) * gap * gap;
      if (separation >= best) {
        firstBest = separation > best ? bin : firstBest;
        lastBest = bin;
        best = separation;
      }
    }
    double cut = histogram.edge((firstBest + lastBest) / 2 + 1);
    double near = (histogram.quantile(0.9) - histogram.quantile(0.1)) / 6;
    boolean throughPeak =
        histogram.shareAbove(cut) > 0.25 && histogram.share(cut - near, cut + near) > 0.18;
    return new Classes(cut, !throughPeak, best / (count * squares - sum * sum));
  }
}
