PORT ?= 8417

.PHONY: run web test dist bench

run:
ifeq ($(shell uname -s)$(DISPLAY)$(WAYLAND_DISPLAY)$(ARGS),Linux)
	@echo "There is no display, so Carom will run in a browser."
	@$(MAKE) --no-print-directory web
else
	@scripts/packages run
	cargo run --release --locked -- $(ARGS)
endif

web:
	@scripts/packages gcc libc6-dev python3
	scripts/web
	@echo "Carom is at http://127.0.0.1:$(PORT)/ until you press Ctrl+C"
	@python3 -m http.server --bind 127.0.0.1 --directory dist/web $(PORT) >/dev/null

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
