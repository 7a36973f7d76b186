# The Makefile of the Linux archive. It has the targets of Fyne's own, and also tells the desktop of .tilewise files.
PREFIX ?= /usr$(if $(wildcard $(DESTDIR)/usr/local),/local)

ID   := dev.tilewise.app
FROM := $(patsubst %/bin/tilewise,%,$(wildcard usr/bin/tilewise usr/local/bin/tilewise))

install uninstall:           TO    = $(DESTDIR)$(PREFIX)
install uninstall:           ICONS = pixmaps
user-install user-uninstall: TO    = $(DESTDIR)$(HOME)/.local
user-install user-uninstall: ICONS = icons
# A desktop may not have this folder in its PATH.
user-install:                BIN   = $(TO)/bin/

# Whoever stages the files in DESTDIR refreshes the desktop's lists later.
REFRESH = $(if $(DESTDIR),,update-mime-database "$(TO)/share/mime"; update-desktop-database "$(TO)/share/applications")

.PHONY: default install uninstall user-install user-uninstall

default:
	@echo 'For yourself, in ~/.local: make user-install, make user-uninstall'
	@echo 'For everyone: sudo make install, sudo make uninstall'

install user-install:
	install -Dm755 $(FROM)/bin/tilewise "$(TO)/bin/tilewise"
	install -Dm644 $(FROM)/share/pixmaps/$(ID).png "$(TO)/share/$(ICONS)/$(ID).png"
	install -Dm644 $(FROM)/share/mime/packages/$(ID).xml "$(TO)/share/mime/packages/$(ID).xml"
	install -Dm644 $(FROM)/share/applications/$(ID).desktop "$(TO)/share/applications/$(ID).desktop"
	$(if $(BIN),sed -i 's|^Exec=tilewise|Exec="$(BIN)tilewise"|' "$(TO)/share/applications/$(ID).desktop")
	-$(REFRESH)

uninstall user-uninstall:
	rm -f "$(TO)/bin/tilewise" "$(TO)/share/$(ICONS)/$(ID).png"
	rm -f "$(TO)/share/mime/packages/$(ID).xml" "$(TO)/share/applications/$(ID).desktop"
	-$(REFRESH)
