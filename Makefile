BUILD_PACKAGES  := gcc libc6-dev pkg-config libgl1-mesa-dev xorg-dev libwayland-dev libxkbcommon-dev libasound2-dev
WINDOW_PACKAGES := xvfb xdotool openbox libgl1-mesa-dri x11-xkb-utils x11-utils imagemagick dbus-daemon libegl-dev libgles-dev

# Tools stay out of the app's go.mod. Each version gets its own folder, so that a new one is fetched.
TOOLS := $(CURDIR)/.tools
FYNE  := $(TOOLS)/fyne-v1.7.4/fyne
LINT  := $(TOOLS)/golangci-lint-v2.15.0/golangci-lint

# A browser keeps the games of each port apart.
PORT := 2048

PLATFORMS := linux windows macos android web
PASSES    := test-race test-screens test-rules test-window

.PHONY: run run-web test $(PASSES) test-long lint cross-check test-arm test-package test-web chromium firefox webkit bench reach pictures weights build-packages window-packages $(PLATFORMS:%=package-%)

run: build-packages
	go run .

run-web: package-web
	go run ./packaging/website/serve dist/web $(PORT)

# Two passes at a time, as each leaves a core idle for much of its run.
test: window-packages
	@$(MAKE) --no-print-directory -j 2 $(PASSES)

# The ci tag leaves OpenGL out, which spares a second long build for the race detector.
test-race:
	go test -timeout 30m -tags ci -race ./...

# These two also have the tests that are too slow under the race detector.
test-screens:
	go test -timeout 30m -tags ci ./ui ./ui/internal/games/... ./internal/cli

# Where the machine can run 32-bit programs, this pass is one.
NARROW := $(if $(filter linux,$(shell go env GOHOSTOS)),$(if $(filter amd64,$(shell go env GOHOSTARCH)),GOARCH=386))
test-rules:
	$(NARROW) go test ./logic/... ./config $(addprefix ./internal/,exchange learn/... levels/... records saves/...)

test-window: window-packages
	go test -timeout 30m -count=1 ./internal/testkit/e2e -require

test-long:
	go test -timeout 30m ./internal/levels ./internal/learn/lesson ./logic/solver ./logic/review -long
	go test -timeout 30m ./logic/solver/train -moves 150000
	go test -timeout 30m -tags ci ./ui -run InEveryLanguage -languages

# These have files that only the web build compiles.
WEB_PACKAGES := ./ui ./ui/internal/platform/... ./internal/base/...

lint: build-packages $(LINT)
	go vet ./...
	$(LINT) run
	GOOS=js GOARCH=wasm go vet $(WEB_PACKAGES)
	GOOS=js GOARCH=wasm $(LINT) run --tests=false $(WEB_PACKAGES)

# Fyne's app package needs each system's own C compiler, so main.go is left out. The ci tag also leaves out
# the sound device, which has a pass of its own.
cross-check:
	for target in windows/amd64 darwin/arm64 darwin/amd64 linux/arm; do \
		echo $$target && CGO_ENABLED=0 GOOS=$${target%/*} GOARCH=$${target#*/} \
		go vet -tags ci ./config/... ./internal/... ./logic/... ./packaging/... ./resources/... ./theme/... ./ui/... || exit; \
	done
	for target in windows/amd64 darwin/arm64 darwin/amd64 android/arm64; do \
		echo $$target sound && CGO_ENABLED=0 GOOS=$${target%/*} GOARCH=$${target#*/} \
		go vet ./ui/internal/platform/sound/... || exit; \
	done

# Phones run assembly of their own, which must give the same numbers as Go does.
test-arm:
	@scripts/need qemu-user
	GOOS=linux GOARCH=arm64 go test -exec qemu-aarch64 $(addprefix ./logic/internal/,chance likeness ntuple)

$(PLATFORMS:%=package-%): package-%: $(FYNE)
	FYNE=$(FYNE) scripts/package $*

package-linux: build-packages

test-package: package-linux window-packages
	scripts/check-linux-packages

# Firefox and WebKit run the tests of what differs most between browsers. With SOME=. they run all that they can.
SOME     := KeysPlayWithSound|AFingerSwipes|OfflinePlayMends|TheChooserOpens
WEB_TEST := go test -timeout 30m -count=1 ./internal/testkit/e2e/web -site $(CURDIR)/dist/web

test-web: package-web chromium firefox webkit
	$(WEB_TEST)
	$(WEB_TEST) -browser firefox -run '$(SOME)'
	$(WEB_TEST) -browser webkit -run '$(SOME)'

bench: window-packages package-web chromium
	scripts/need gnome-2048 2048-qt
	go test -run '^$$' -bench . -benchtime 20x -tags ci ./internal/saves/store ./ui ./ui/internal/screens/learn
	go test -run '^$$' -bench . -benchtime 1x -cpu 1 ./internal/saves/backup ./internal/records ./logic/solver
	go test -run '^$$' -bench . -benchtime 3x ./logic/review ./internal/learn/verdict ./internal/exchange
	go test -run '^$$' -bench . -benchtime 1x -timeout 2h ./internal/testkit/e2e -require
	go test -run '^$$' -bench . -benchtime 1x -timeout 1h ./internal/testkit/e2e/web -site $(CURDIR)/dist/web
	seq 2 | xargs -P 2 -n 1 go test -count=1 -timeout 2h -tags ci -race ./ui -run AfterAny -v -inputs 125000 -seed

reach:
	go test -timeout 2h ./logic/review -run Reach -v -reach 20

pictures: window-packages
	scripts/need fonts-noto-cjk optipng
	go test -timeout 30m -count=1 ./internal/testkit/e2e -run Pictures -require -pictures $(CURDIR)/docs/pictures

weights:
	go run ./logic/solver/train
	go run ./logic/review/train
	go run ./logic/twin/train
	go run ./logic/bank/mine

build-packages:
	@scripts/need $(BUILD_PACKAGES)

window-packages:
	@scripts/need $(BUILD_PACKAGES) $(WINDOW_PACKAGES)

chromium:
	@command -v chromium >/dev/null || command -v google-chrome >/dev/null || scripts/need chromium

# Debian's package is firefox-esr, and Ubuntu's firefox.
firefox: window-packages
	@command -v firefox-esr >/dev/null || command -v firefox >/dev/null || scripts/need firefox-esr || scripts/need firefox

webkit: window-packages
	@scripts/need webkit2gtk-driver

$(FYNE):
	GOBIN=$(@D) go install fyne.io/tools/cmd/fyne@v1.7.4

$(LINT):
	GOBIN=$(@D) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
