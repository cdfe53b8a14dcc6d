// Kernels that are not elementwise. With FAULTY, each has one fault.
#include <stddef.h>
#include <stdint.h>

double exp(double), fmax(double, double), sqrt(double);

#ifdef FAULTY
#define OR(sound, faulty) (faulty)
#else
#define OR(sound, faulty) (sound)
#endif
#define EACH(i, n) for (int i = 0; i < n; i++)

void gemm(int m, int n, int k, float alpha, const float *x, int ldx, const float *y, int ldy, float *out, int ldo) {
  EACH(i, m) EACH(j, n) {
    float sum = 0;
    EACH(p, k) sum += x[i * ldx + p] * y[p * OR(ldy, n) + j];
    out[i * ldo + j] = alpha * sum;
  }
}

void gemm_nt(int m, int n, size_t k_bytes, const float *x, const float *y, float *out, size_t out_bytes) {
  int k = k_bytes / 4, ldo = out_bytes / 4;
  EACH(i, m) EACH(j, OR(n, i + 1 < m ? ldo : n)) out[i * ldo + j] = 0;
  EACH(i, m) EACH(j, n) EACH(p, k) out[i * ldo + j] += x[i * k + p] * y[j * k + p];
}

float sum(const float *x, int n, int step) {
  float total = 0;
  EACH(i, OR(n, n > 8 ? n / 8 * 8 : n)) total += x[i * step];
  return total;
}

void column_max(const int8_t *x, int8_t *out, int n, int inner) {
  EACH(i, n) EACH(j, inner) if (OR(x[i * inner + j], (uint8_t)x[i * inner + j]) > out[j]) out[j] = x[i * inner + j];
}

int32_t best(const int16_t *x, int n) {
  int at = 0;
  EACH(i, n) if (OR(x[i] > x[at], x[i] >= x[at])) at = i;
  return at;
}

void softmax(const float *x, float *out, int rows, int n, int stride) {
  EACH(row, rows) {
    double most = -__builtin_inf(), total = 0;
    EACH(i, n) most = fmax(most, x[row * stride + i]);
    EACH(i, n) total += exp(x[row * stride + i] - OR(most, 0));
    EACH(i, n) out[row * n + i] = exp(x[row * stride + i] - OR(most, 0)) / total;
  }
}

void rms_norm(const float *x, const float *weight, float *out, int rows, int n, float eps) {
  EACH(row, rows) {
    double squares = 0;
    EACH(i, n) squares += (double)x[row * n + i] * x[row * n + i];
    EACH(i, n) out[row * n + i] = x[row * n + i] * (double)weight[OR(i, 0)] / sqrt(squares / n + eps);
  }
}

void top(const int32_t *x, int n, int k, int32_t *values, uint32_t *indices) {
  EACH(i, n) {
    int rank = 0;
    EACH(j, n) rank += x[j] > x[i] || (x[j] == x[i] && j < i);
    if (rank < k) values[rank] = x[i], indices[rank] = OR(i, i & 15);
  }
}

void transpose(const int16_t *x, int16_t *out, int rows, int n, int ldo) {
  EACH(i, rows) EACH(j, n) out[j * ldo + i] = x[OR(i * n + j, i + j * rows)];
}

void dequantize(size_t n, const int8_t *x, float *out, const struct { int32_t zero_point; float scale; } *p) {
  EACH(i, n) out[i] = OR(x[i] - p->zero_point, (int8_t)(x[i] - p->zero_point)) * p->scale;
}
