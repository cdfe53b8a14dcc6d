# `pip install ziglang` provides this compiler. Use the flags that you ship with.
CC = python3 -m ziglang cc
CFLAGS = -O2 -msimd128

kernels.wasm: kernels.c Makefile
	$(CC) $(CFLAGS) --target=wasm32-freestanding -nostdlib -fvisibility=default -Wl,--no-entry -rdynamic $< -o $@
