# `make` builds the binary of `deno task compile` under the name FruitTetris, first fetching Deno if it is missing.
SHELL := bash
.PHONY: FruitTetris clean

FruitTetris:
	@source scripts/setup.sh && need_deno && deno task --quiet compile --output "$(CURDIR)/$@"

clean:
	rm -rf FruitTetris FruitTetris.exe dist
