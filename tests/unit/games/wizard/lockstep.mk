# test_lockstep sees every change that a game makes to its grid, and makes it to a plain one too.
$(BUILD)/tests/unit/games/wizard/test_lockstep: \
    LDLIBS += -Wl,--wrap=field_put,--wrap=field_scroll,--wrap=field_step
