"""The promise to an owner: install, reboot, and be in the game."""

import re

import pytest

from channel import wait_for

AUDIBLE = 500


def test_boots_into_attract_mode_with_sound(machine):
    machine.cut()
    machine.reset_disks()
    machine.boot()
    machine.wait_until_playable()
    first = machine.shot()
    wait_for(lambda: machine.shot() != first, "the picture to move")
    wait_for(lambda: max(machine.listen(0.5)) > AUDIBLE, "sound", seconds=300)

    assert machine.unit("ActiveState", "getty@tty1") == "inactive"
    assert machine.unit("NRestarts") == "0"
    assert machine.sh("systemctl --failed --no-legend") == ""


def test_keeps_usb_controls_awake(cabinet):
    """systemd lets QEMU's keyboard doze, and its next press then lasts only 8 ms."""
    node = "/sys/class/input/$(basename $(realpath /dev/input/by-id/*QEMU*-kbd))"
    assert cabinet.sh(f"cd -P {node}/device/device; cat ../../power/control") == "on"


def test_waits_for_no_network(cabinet):
    awaited = cabinet.sh("systemctl list-dependencies --after --plain sandcade sandcade-prepare")
    assert "basic.target" in awaited
    assert not re.search(r"network\S*\.(target|service)", awaited)


@pytest.mark.parametrize("vblank", [True, False], ids=["vblank", "no_vblank"])
def test_runs_at_the_right_speed(machine, vblank):
    if vblank and len(machine.kernel_versions()) == 1:
        pytest.skip("this release has no kernel in which QEMU's display has a vblank")
    machine.ensure_booted(vblank=vblank)
    # At a tick a flip, this mode would run a quarter too fast, and with no vblank far faster.
    machine.start_afresh('display = { mode = "640x480@75"; };')
    assert re.search(r"640x480 7[45]", machine.unit("StatusText"))

    def keeps_time():
        before = machine.figures()
        machine.sleep(5)
        after = machine.figures()
        rate = (after["tick"] - before["tick"]) / (after["seconds"] - before["seconds"])
        print(f"{rate:.1f} ticks a second")
        assert rate < 63
        return rate > 57

    # An emulator that stalls loses ticks, so a slow spell gets another try. A fast one does not.
    wait_for(keeps_time, "five seconds at full speed")
