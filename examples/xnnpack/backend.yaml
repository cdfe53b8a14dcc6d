# XNNPACK's f32 and quantised microkernels. See docs/libraries.md.
#   make -C examples/xnnpack -j XNNPACK=path/to/XNNPACK && conformance run --backend examples/xnnpack
library: build/x86_64.so
over_read: 16 # XNN_EXTRA_BYTES
cpu_features: {"*_sse41*": sse4_1, "*_avx*": avx, "*_avx2*": avx2, "*_avx512*": [avx512f, avx512bw, avx512dq, avx512vl]}
options:
  xy: size_t bytes, const float* x, const float* y, float* out, void* params = NULL
  xc: size_t bytes, const float* x, const float y[1], float* out, void* params = NULL
  cy: size_t bytes, const float* y, const float x[1], float* out, void* params = NULL
  x: size_t bytes, const float* x, float* out, void* params = NULL
kernels:
  add: ["void xnn_f32_vadd_ukernel__*($xy)", "void xnn_f32_vaddc_ukernel__*($xc)"]
  subtract: ["void xnn_f32_vsub_ukernel__*($xy)", "void xnn_f32_vsubc_ukernel__*($xc)", "void xnn_f32_vrsubc_ukernel__*($cy)"]
  multiply: ["void xnn_f32_vmul_ukernel__*($xy)", "void xnn_f32_vmulc_ukernel__*($xc)"]
  divide: ["void xnn_f32_vdiv_ukernel__*($xy)", "void xnn_f32_vdivc_ukernel__*($xc)", "void xnn_f32_vrdivc_ukernel__*($cy)"]
  minimum: ["void xnn_f32_vmin_ukernel__*($xy)", "void xnn_f32_vminc_ukernel__*($xc)"]
  maximum: ["void xnn_f32_vmax_ukernel__*($xy)", "void xnn_f32_vmaxc_ukernel__*($xc)"]
  abs: void xnn_f32_vabs_ukernel__*($x)
  negative: void xnn_f32_vneg_ukernel__*($x)
  floor: void xnn_f32_vrndd_ukernel__*($x)
  ceil: void xnn_f32_vrndu_ukernel__*($x)
  round: void xnn_f32_vrndne_ukernel__*($x)
  clip_by_value:
    - void xnn_f32_vclamp_ukernel__*(size_t bytes, const float* x, float* out, struct {float min; float max;}* p)
    - void xnn_s8_vclamp_ukernel__*(size_t bytes, const int8_t* x, int8_t* out, struct {int32_t min; int32_t max;}* p)
    - void xnn_u8_vclamp_ukernel__*(size_t bytes, const uint8_t* x, uint8_t* out, struct {int32_t min; int32_t max;}* p)
  reduce_max:
    - void xnn_f32_rmax_ukernel__*(size_t bytes, const float* x, float* out = -INFINITY, void* params = NULL)
    - void xnn_u8_rmax_ukernel__*(size_t bytes, const uint8_t* x, uint8_t* out = 0, void* params = NULL)
  reduce_sum: void xnn_f32_rsum_ukernel__*(size_t bytes, const float* x, float* out = 0, struct {float scale = 1;}* p)
  quantize: void xnn_f32_qs8_vcvt_ukernel__*(size_t bytes, const float* x, int8_t* out,
    struct {float multiplier = 1 / scale; int16_t zero_point;}* p)
  dequantize:
    - void xnn_qs8_f32_vcvt_ukernel__*(size_t bytes, const int8_t* x, float* out, struct {int32_t zero_point; float scale;}* p)
    - void xnn_qu8_f32_vcvt_ukernel__*(size_t bytes, const uint8_t* x, float* out, struct {int32_t zero_point; float scale;}* p)
variants: # an emulator is slow on long vectors
  xnnpack-neon: {library: build/aarch64.so, claims: {max_length: 70000}}
  xnnpack-rvv: {library: build/riscv64.so, claims: {max_length: 70000}, vector_bits: 256}
