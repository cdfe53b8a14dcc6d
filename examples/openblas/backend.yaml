# OpenBLAS's matrix products, by rows and by columns, on three of its cores. See docs/libraries.md.
#   sudo apt-get install libopenblas-dev && make -C examples/openblas && conformance run --backend examples/openblas
library: build/libopenblas.so
environment: {OPENBLAS_NUM_THREADS: 2}
kernels:
  matmul: # 101 is CblasRowMajor, and 111 CblasNoTrans
    - void cblas_sgemm(int order = 101, int trans_x = 111, int trans_y = 111, int m, int n, int k,
        float alpha = 1, const float *x, int x_stride, const float *y, int y_stride, float beta = 0, float *out, int out_stride)
    - void cblas_dgemm(int order = 101, int trans_x = 111, int trans_y = 111, int m, int n, int k,
        double alpha = 1, const double *x, int x_stride, const double *y, int y_stride, double beta = 0, double *out, int out_stride)
variants:
  openblas-haswell: {environment: {OPENBLAS_CORETYPE: Haswell}, cpu_features: [avx2, fma]}
  openblas-nehalem: {environment: {OPENBLAS_CORETYPE: Nehalem}, cpu_features: sse4_2}
  openblas-by-columns:
    kernels:
      matmul: # 102 is CblasColMajor, and 112 CblasTrans
        void cblas_sgemm(int order = 102, int trans_x = 111, int trans_y = 112, int m, int n, int k, float alpha = 1,
        const float x[k][m], int x_stride, const float y[k][n], int y_stride, float beta = 0, float out[n][m], int out_stride)
