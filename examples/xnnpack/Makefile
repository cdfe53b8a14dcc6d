# make XNNPACK=path/to/a/checkout. The compiler is that of `pip install ziglang`, which builds for every CPU.
CC = python -m ziglang cc
# The kernels are hidden symbols unless XNN_INTERNAL is empty. Their headers only name a type of pthreadpool's.
CFLAGS = -O2 -g0 -DNDEBUG -DXNN_INTERNAL= -DXNN_LOG_LEVEL=0 -fPIC -ffp-contract=off -I$(XNNPACK) -Ibuild
FAMILIES = $(foreach op,add sub rsub mul div rdiv min max,f32-v$(op) f32-v$(op)c) f32-vabs f32-vneg f32-vrndd f32-vrndu \
  f32-vrndne f32-vclamp s8-vclamp u8-vclamp f32-rmax f32-rsum u8-rmax f32-qs8-vcvt qs8-f32-vcvt qu8-f32-vcvt

x86_64 = scalar sse sse2 sse41 avx avx2 avx512f avx512skx
aarch64 = scalar neon neonv8 aarch64-neon
riscv64 = rvv
flags_sse41 = -msse4.1
flags_avx = -mavx
flags_avx2 = -mavx2 -mfma -mf16c
flags_avx512f = -mcpu=skylake_avx512
flags_avx512skx = -mcpu=skylake_avx512
flags_rvv = -mcpu=baseline_rv64+v

SOURCES := $(wildcard $(XNNPACK)/src/*/*.c $(XNNPACK)/src/*/gen/*.c)
sources = $(filter $(foreach family,$(FAMILIES),$(family)-$1.c $(family)-$1-%),$(notdir $(SOURCES)))
objects = $(foreach isa,$($1),$(patsubst %.c,build/$1/$(isa)/%.o,$(call sources,$(isa))))
part = $(word $1,$(subst /, ,$*))

.SECONDEXPANSION:
.SECONDARY:
all: build/x86_64.so build/aarch64.so build/riscv64.so

build/%.so: $$(call objects,$$*)
	$(if $^,,$(error Name a checkout of XNNPACK: make XNNPACK=DIR))
	@$(CC) --target=$*-linux-gnu -shared $^ -lm -o $@

build/%.o: | build/pthreadpool.h
	@mkdir -p $(@D)
	$(CC) --target=$(call part,1)-linux-gnu $(CFLAGS) $(flags_$(call part,2)) -c $(filter %/$(call part,3).c,$(SOURCES)) -o $@

build/pthreadpool.h:
	mkdir -p build && echo 'typedef struct pthreadpool *pthreadpool_t;' > $@
