PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin

.PHONY: run test lint bench install

run: install
	$(BIN)/aceshigh odds

test: install
	cargo test --locked
	$(BIN)/pytest

lint: install
	cargo fmt --check
	cargo clippy --locked --all-targets --all-features -- -D warnings
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy --strict
	$(BIN)/python -m mypy.stubtest aceshigh._core

bench: install
	cargo bench --locked
	$(BIN)/pytest benches

# A release build of this checkout, installed in the virtual environment.
install: $(VENV)/.ready
	VIRTUAL_ENV="$(abspath $(VENV))" $(BIN)/maturin develop --release --locked

$(VENV)/.ready: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet "pip>=25.1"
	$(BIN)/python -m pip install --quiet --group dev
	touch $@
