// Built with -DFAULTY=0, every kernel is correct. That shows a reproducer passing once its fault is repaired.
#pragma once
#include <stddef.h>
#include <stdint.h>

#ifndef FAULTY
#define FAULTY 1
#endif

#define EXPORT __attribute__((visibility("default")))

static inline float clip_float(float x, float min, float max) {
  float raised = x < min || min != min ? min : x;
  return raised > max || max != max ? max : raised;
}
