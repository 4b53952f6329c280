PREFIX ?= /usr/local

RELEASE := .build/release
REPORT := .build/catalog
# An installation is laid out as the build folder is, with everything beside the command.
LIBRARY = $(DESTDIR)$(PREFIX)/lib/ringo
BIN = $(DESTDIR)$(PREFIX)/bin
PROGRAMS := ringo ringo-window ringo-web libRingo.so RingoMacros-tool
SWIFT_SOURCES := Package.swift Sources Tests Benchmarks Examples
# On two cores it is quicker to compile each module whole.
WHOLE_MODULES := $(addprefix -Xswiftc ,-whole-module-optimization -num-threads 2 -disable-batch-mode)

.PHONY: run test lint install uninstall bench release packages clean

# Opens the catalogue. With no display, screenshots and audits it instead.
run: release
	@if [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ]; then \
		$(RELEASE)/ringo run; \
	else \
		echo "There is no display, so the catalogue is screenshotted and audited instead." >&2; \
		$(RELEASE)/ringo shot Examples/Catalog -o $(REPORT) --appearance light,dark >/dev/null && \
		echo "Screenshots: $(abspath $(REPORT))/index.html" && \
		echo "Audit report: $(abspath $(REPORT))/audit.html" && \
		$(RELEASE)/ringo audit Examples/Catalog --format html -o $(REPORT)/audit.html; \
	fi

# The tests share one clock and one screen, so they run one at a time.
test: lint
	@Scripts/install-packages test
	swift build --build-tests -Xswiftc -warnings-as-errors $(WHOLE_MODULES)
	swift test --skip-build --no-parallel

lint:
	swift format lint --strict --parallel --recursive $(SWIFT_SOURCES)

install: release
	rm -rf "$(LIBRARY)"
	install -d "$(LIBRARY)/Modules" "$(LIBRARY)/Examples" "$(BIN)"
	install $(addprefix $(RELEASE)/,$(PROGRAMS)) "$(LIBRARY)"
	install -m 644 $(RELEASE)/Modules/*.swiftmodule "$(LIBRARY)/Modules"
	install -m 644 LICENSE "$(LIBRARY)"
	cp -R Examples/Catalog "$(LIBRARY)/Examples"
	ln -sf ../lib/ringo/ringo "$(BIN)/ringo"

uninstall:
	rm -rf "$(BIN)/ringo" "$(LIBRARY)"

bench: release
	$(RELEASE)/ringo-bench

release: packages
	swift build -c release

packages:
	@Scripts/install-packages

clean:
	rm -rf .build
