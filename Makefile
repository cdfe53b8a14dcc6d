PYTHON ?= python$(shell cat .python-version)
BIN := .venv/bin
INSTALLED := .venv/.installed
KERNELS := backends/c/build/kernels.so backends/wasm/build/kernels.wasm
PLANTED := backends/planted/build/planted.so backends/planted/build/planted.wasm
CALLERS := backends/emulator/build/caller-aarch64 backends/emulator/build/caller-riscv64

.PHONY: run test bench lint kernels neon

run: kernels
	$(BIN)/conformance run --op clip_by_value --op minimum --op maximum

# With bytecode, each of the tests' many short runs starts in two thirds of the time.
test: export PYTHONDONTWRITEBYTECODE =
test: kernels
	$(BIN)/pytest -n auto -m "not slow"

bench: kernels
	$(BIN)/pytest tests/benchmarks

lint: $(INSTALLED)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

kernels: $(KERNELS) $(PLANTED) $(CALLERS)

$(KERNELS): $(wildcard backends/c/src/*) backends/c/compile.py | $(INSTALLED)
	$(BIN)/python backends/c/compile.py $@

$(PLANTED): $(wildcard backends/planted/src/*) backends/c/compile.py | $(INSTALLED)
	$(BIN)/python backends/c/compile.py $@

neon: backends/c/build/kernels-aarch64.so $(CALLERS)

backends/c/build/kernels-aarch64.so: $(wildcard backends/c/src/*) backends/c/compile.py | $(INSTALLED)
	$(BIN)/python backends/c/compile.py --cpu aarch64 $@

$(CALLERS): backends/emulator/caller.c backends/c/compile.py | $(INSTALLED)
	$(BIN)/python backends/c/compile.py $@

$(INSTALLED): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable ".[tensorflow,dev]"
	touch $@
