.PHONY: run test bench

run:
	@scripts/packages run
	cargo run --release --locked -- $(ARGS)

test:
	@scripts/packages test
	cargo test --workspace --locked

bench:
	@scripts/packages bench
	cargo bench --locked --bench speed -- $(ONLY)
