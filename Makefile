# Short names for the usual jobs. The builds themselves are presets in CMakePresets.json.

CLIENT := web/dist/index.html
CLIENT_SOURCES := $(shell find web data -name node_modules -prune -o -name dist -prune -o -type f -print)
CPP_FILES = $(shell find src tests bench fuzz -name '*.cpp' -o -name '*.h')
CLANG_FORMAT = $(shell scripts/llvm-tool.sh clang-format)
FUZZ_SECONDS ?= 120

configure = @test -f build/$(1)/build.ninja || cmake --preset $(1) --log-level=WARNING $(2)

.PHONY: all binary dev-binary run share play site test test-site test-browsers bench-site net survey lint format fuzz package clean
.NOTPARALLEL:

all: $(CLIENT) binary

# Linked, not copied: a copy could not replace a program that is running.
binary:
	$(call configure,release)
	@cmake --build --preset release
	@ln -sf release/swdb build/swdb

run: setup-run all
	build/swdb serve --open $(ARGS)

share: setup-run all
	build/swdb serve --share --open $(ARGS)

play: setup-play binary
	build/swdb play $(ARGS)

site: setup-site web/node_modules/.build
	@test -f build/wasm/build.ninja || scripts/emscripten.sh emcmake cmake --preset wasm --log-level=WARNING
	@scripts/emscripten.sh cmake --build --preset wasm
	cd web && npm run build:site

test: setup-test web/node_modules/.all $(CLIENT) test-dev test-asan test-tsan
	cd web && npm test && SWDB="$(CURDIR)/build/dev/swdb" npm run test:browser

dev-binary: $(CLIENT)
	$(call configure,dev)
	cmake --build --preset dev --target swdb

test-site: setup-test web/node_modules/.all site dev-binary
	cd web && SWDB="$(CURDIR)/build/dev/swdb" SWDB_SITE="$(CURDIR)/build/site" npm run test:browser

test-browsers: setup-browsers web/node_modules/.all site dev-binary
	cd web && SWDB="$(CURDIR)/build/dev/swdb" xvfb-run -a npx vitest run --config tests/others/vitest.config.ts

bench-site: setup-test web/node_modules/.all site binary
	cd web && SWDB_SITE="$(CURDIR)/build/site" npx vitest run --config bench/vitest.config.ts

# The net that ships: the first release's, trained further, and then taught the other match-ups.
net: binary
	build/swdb train --from tests/released/v1.net --width 128 --games 256000 --rate 0.001 --out build/core.net
	build/swdb train --extend build/core.net --games 96000 --out build/whole.net
	cp build/whole.net data/nets/core.net
	cp build/whole.net.svg docs/learning-curve.svg

# Who beats whom, and the gallery's figures for each card.
survey: binary
	build/swdb survey hard@proof=100 --games 300 --seed 1 --worth web/src/screens/worth.json

test-%:
	$(call configure,$*)
	cmake --build --preset $*
	ctest --preset $*

lint: setup-lint web/node_modules/.all
	@$(CLANG_FORMAT) --dry-run --Werror $(CPP_FILES)
	cd web && npm run lint
	flake8 examples
	mypy --strict --cache-dir build/mypy examples
	cmake --preset dev --log-level=WARNING
	@scripts/tidy.sh

format: setup-lint web/node_modules/.all
	@$(CLANG_FORMAT) -i $(CPP_FILES)
	cd web && npm run format

fuzz: setup-fuzz
	$(call configure,fuzz,-DCMAKE_CXX_COMPILER=$$(scripts/llvm-tool.sh clang++))
	scripts/fuzz.sh $(FUZZ_SECONDS) $(TARGETS)

package: setup-package all
	cpack --config build/release/CPackConfig.cmake -B build

clean:
	rm -rf build web/dist web/node_modules

setup-%:
	@scripts/setup.sh $*

$(CLIENT): web/node_modules/.build $(CLIENT_SOURCES)
	cd web && npm run build

web/node_modules/.build: web/package-lock.json
	cd web && npm ci --omit=dev --no-audit --no-fund
	@touch $@

web/node_modules/.all: web/package-lock.json
	cd web && npm ci --no-audit --no-fund
	@touch $@ web/node_modules/.build
