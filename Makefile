.PHONY: run test dist bench

run:
	@scripts/packages run
	cargo run --release --locked -- $(ARGS)

test:
	@scripts/packages test
	cargo test --workspace --locked

dist:
	@scripts/packages run
	@scripts/packages jq
	cargo build --release --locked
	@scripts/dist "$${CARGO_TARGET_DIR:-target}/release/carom"

bench:
	@scripts/packages bench
	cargo bench --locked --bench speed -- $(ONLY)
