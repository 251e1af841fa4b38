PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin

.PHONY: run test test-arm lint lint-rust lint-python bench install build wheels notices

run: build
	$(BIN)/aceshigh odds

test: install
	cargo test --locked
	$(BIN)/pytest --numprocesses 2

# The tests that reach each NEON path, emulated. It needs micromamba, and Debian's
# gcc-aarch64-linux-gnu and qemu-user. conda-forge's Rust is a version behind, so it needs
# `cfg_select` switched on for sysinfo, and the crate may use no `if let` guard outside src/python.
ARM := aarch64-unknown-linux-gnu
ARM_RUST := $(abspath target/arm-rust)
ARM_TESTS := every_recorded_answer_is any_switches_from_deals full_decks typed_positions_too_tall \
	each_pruning_rule_saves_nodes budget:: network::

test-arm: $(ARM_RUST)
	RUSTC_BOOTSTRAP=1 RUSTFLAGS="-Zcrate-attr=feature(cfg_select)" \
	PATH="$(ARM_RUST)/bin:$$PATH" cargo test --locked --ignore-rust-version --target $(ARM) \
		--target-dir target/arm --config 'target.$(ARM).linker="aarch64-linux-gnu-gcc"' \
		--config 'target.$(ARM).runner="qemu-aarch64 -L /usr/aarch64-linux-gnu"' \
		--test main -- $(ARM_TESTS)

$(ARM_RUST):
	micromamba create --quiet --yes --prefix $@ --channel conda-forge rust=1.94 rust-std-$(ARM)=1.94

lint: lint-rust lint-python

lint-rust:
	cargo fmt --check
	cargo clippy --locked --all-targets --all-features -- -D warnings
	RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps --all-features --document-private-items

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

# The licences of the crates in the wheel, after a change to Cargo.lock. It needs
# `cargo install cargo-bundle-licenses`. A text that it cannot find is kept once it is put in.
notices:
	cargo bundle-licenses --features python --prefer MIT --prefer Apache-2.0 --format yaml \
		--previous THIRD-PARTY.yaml --output THIRD-PARTY.yaml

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
