package io.voxray;

/** What a frame puts in each pixel. The codes are those of kernels/render/film.h. */
enum Product {
  COLORS(0),
  DEPTHS(1),
  FLOATS(2),
  SIGNED_SHORTS(3),
  UNSIGNED_SHORTS(4);

  final int code;

  Product(int code) {
    this.code = code;
  }
}
