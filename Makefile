PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin

.PHONY: run test lint lint-rust lint-python bench install build wheels

run: build
	$(BIN)/aceshigh odds

test: install
	cargo test --locked
	$(BIN)/pytest

lint: lint-rust lint-python

lint-rust:
	cargo fmt --check
	cargo clippy --locked --all-targets --all-features -- -D warnings

lint-python: install
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy --strict
	$(BIN)/python -m mypy.stubtest aceshigh._core

bench: install
	cargo bench --locked
	$(BIN)/pytest benches

# The sdist, and a wheel for this platform that is built from it, in dist/.
wheels: $(VENV)/.build
	rm -rf dist
	VIRTUAL_ENV="$(abspath $(VENV))" $(BIN)/maturin build --release --locked --sdist --out dist

# The build, and all that its tests, linters and benchmarks need.
install: $(VENV)/.tools build

# A release build of this checkout, installed in the virtual environment.
build: $(VENV)/.build
	VIRTUAL_ENV="$(abspath $(VENV))" $(BIN)/maturin develop --release --locked

$(VENV)/.build: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet "pip>=25.1"
	$(BIN)/python -m pip install --quiet --group build
	touch $@

$(VENV)/.tools: $(VENV)/.build
	$(BIN)/python -m pip install --quiet --group tools
	touch $@
