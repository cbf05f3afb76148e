# `make install` and `make uninstall`. The package is built through the same rule.

PREFIX     ?= /usr/local
SYSCONFDIR ?= $(if $(filter /usr /usr/local,$(PREFIX)),/etc,$(PREFIX)/etc)
# The folder that holds systemd/ and udev/.
ROOTLIBDIR ?= $(PREFIX)/lib

UNITS          := $(wildcard systemd/*.service systemd/*.socket systemd/*.timer)
ROOT_SCRIPTS   := packaging/tune-board $(wildcard systemd/service-hook systemd/root-helper)
UNIT_FOLDER     = $(ROOTLIBDIR)/systemd/system
CONFIG_FILE     = $(SYSCONFDIR)/sandcade/sandcade.conf
CONFIG_ARGUMENT = $(if $(filter /etc,$(SYSCONFDIR)),, --config $(CONFIG_FILE))

# Each is MODE:SOURCE:DESTINATION.
INSTALLED = \
    755:$(BUILD)/sandcade:$(PREFIX)/bin/sandcade \
    $(foreach script,$(ROOT_SCRIPTS),755:$(script):$(PREFIX)/libexec/sandcade/$(notdir $(script))) \
    755:packaging/sandcade-add-to-ports:$(PREFIX)/bin/sandcade-add-to-ports \
    644:systemd/sandcade.sysusers:$(PREFIX)/lib/sysusers.d/sandcade.conf \
    $(foreach rules,$(wildcard systemd/*.rules),644:$(rules):$(ROOTLIBDIR)/udev/rules.d/$(notdir $(rules))) \
    644:packaging/sandcade.6:$(PREFIX)/share/man/man6/sandcade.6 \
    644:packaging/sandcade-add-to-ports.6:$(PREFIX)/share/man/man6/sandcade-add-to-ports.6 \
    644:packaging/sandcade.conf.5:$(PREFIX)/share/man/man5/sandcade.conf.5 \
    644:packaging/completion.bash:$(PREFIX)/share/bash-completion/completions/sandcade \
    $(foreach unit,$(UNITS),644:$(unit):$(UNIT_FOLDER)/$(notdir $(unit)))

field       = $(word $(1),$(subst :, ,$(2)))
destination = '$(DESTDIR)$(call field,3,$(1))'

define install_one
install -D -m $(call field,1,$(1)) $(call field,2,$(1)) $(call destination,$(1))

endef

.PHONY: install uninstall

install: all
	$(foreach entry,$(INSTALLED),$(call install_one,$(entry)))
	sed -i -e 's|/usr/bin/sandcade|&$(CONFIG_ARGUMENT)|' -e '/^Exec/s|/usr/|$(PREFIX)/|' \
	    $(patsubst systemd/%,'$(DESTDIR)$(UNIT_FOLDER)/%',$(UNITS))
	test -e '$(DESTDIR)$(CONFIG_FILE)' || install -D -m 644 config/sandcade.conf '$(DESTDIR)$(CONFIG_FILE)'

# A config file that has been edited stays, as do the scores.
uninstall:
	rm -f $(foreach entry,$(INSTALLED),$(call destination,$(entry)))
	! cmp -s config/sandcade.conf '$(DESTDIR)$(CONFIG_FILE)' || rm '$(DESTDIR)$(CONFIG_FILE)'
	rmdir '$(DESTDIR)$(PREFIX)/libexec/sandcade' '$(DESTDIR)$(SYSCONFDIR)/sandcade' 2>/dev/null || true
