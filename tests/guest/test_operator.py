"""The operator's pages that depend on real devices, through the kernel's own interfaces."""

import pytest

from cabinet import BUTTON_A, TEST
from channel import wait_for


def keys(*names, pause=150):
    """Presses each on the device in port 1, for long enough to count as a coin."""
    return [order for name in names
            for order in (f"after 1 {pause} KEY_{name}=1", f"after 1 50 KEY_{name}=0")]


@pytest.mark.slow
def test_operator_learns_a_chute_that_the_panel_cannot_send(cabinet, devices):
    devices.do("plug 1 i-pac", *keys("F2"))
    cabinet.wait_for_screen("operator")
    devices.do(*keys("LEFTCTRL", "DOWN", "LEFTCTRL", "LEFTCTRL"),  # turn free play off
               *keys("5"),                                         # Start 1 with button 1
               *keys("6", pause=1500),                             # a coin in the only chute
               *keys("LEFTALT"), *keys("LEFTALT", "LEFTALT", "LEFTALT", pause=800))
    cabinet.wait_for_screen("attract")
    wait_for(lambda: cabinet.credits() == 1, "the coin that was learnt from")

    cabinet.press("5", "6", "9")
    devices.do(*keys("5", "6"))
    wait_for(lambda: cabinet.audits()["coins.chute1"] == 1, "the chute's coin")
    assert cabinet.credits() == 2


@pytest.mark.slow
def test_operator_calibrates_a_reversed_and_scaled_screen_by_touch_alone(cabinet, devices):
    def finger(across, down):
        """Takes eighths of the canvas."""
        return f"BTN_TOUCH=1 ABS_X={600 - across * 50} ABS_Y={120 + down * 30}"

    devices.do("plug 1 touch-screen", f"send 1 {finger(3, 3)}")
    cabinet.wait_for_screen("operator")
    cabinet.wait_ticks(6 * 60)
    targets = [(1, 1), (7, 1), (7, 7), (4, 4)]
    devices.do("send 1 BTN_TOUCH=0",
               *(order for target in targets
                 for order in (f"after 1 300 {finger(*target)}", "after 1 100 BTN_TOUCH=0")))

    def edges():
        lines = [line.split() for line in cabinet.sh("sandcade check-config").splitlines()]
        found = {words[0]: words[2] for words in lines if "menu," in words}
        return found and [int(found[f"touch.{edge}"].rstrip(";"))
                          for edge in ("left", "right", "top", "bottom")]
    assert wait_for(edges, "the calibration") == pytest.approx([750, 250, 250, 750], abs=15)


def type_digits(cabinet, digits):
    """The keypad has 1 to 5 above 6 to 0, and starts on the 1."""
    row = column = 0
    for digit in digits:
        to_row, to_column = divmod("1234567890".index(digit), 5)
        cabinet.press(*["down"] * (to_row - row), *["up"] * (row - to_row),
                      *["right"] * (to_column - column), *["left"] * (column - to_column), BUTTON_A)
        row, column = to_row, to_column


@pytest.mark.slow
@pytest.mark.spoils_guest
def test_operator_sets_the_clock_in_the_venues_zone(cabinet):
    cabinet.start_afresh('clock = { zone = "Europe/Berlin"; };')
    cabinet.press(TEST)
    cabinet.wait_for_screen("operator")
    cabinet.press(BUTTON_A, *["up"] * 4, BUTTON_A, BUTTON_A, "down", BUTTON_A)  # Hours, Clock, Date
    type_digits(cabinet, "203107111411")
    cabinet.press("up", BUTTON_A)  # Save
    wait_for(lambda: cabinet.sh("date -u '+%F %H'") == "2031-07-11 12", "the system's clock")
    wait_for(lambda: cabinet.sh("cat /sys/class/rtc/rtc0/date") == "2031-07-11", "the clock chip")
