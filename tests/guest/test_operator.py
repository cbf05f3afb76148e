"""The operator's pages that learn from real devices, through the kernel's own input layer."""

import pytest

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
