# Use the flags that you ship with. To see a finding: make -B CFLAGS="-O2 -ffast-math"
CFLAGS = -O2

kernels.so: kernels.c Makefile
	$(CC) $(CFLAGS) -shared -fPIC $< -o $@
