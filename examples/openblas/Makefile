# The system's library, wherever the compiler finds it. To test a build of your own: make OPENBLAS=path/to/libopenblas.so
OPENBLAS = $(shell $(CC) -print-file-name=libopenblas.so)

build/libopenblas.so:
	mkdir -p build && ln -sf $(abspath $(OPENBLAS)) $@
