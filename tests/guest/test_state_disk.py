"""The state is on a USB stick, which is pulled out, read-only, stalled or ruined."""

import pytest

from cabinet import COIN, COIN_OPERATED, STATE
from channel import wait_for

FSTAB = f"LABEL=STICK {STATE} ext4 noatime,nofail,x-systemd.device-timeout=2s 0 2\n"


@pytest.fixture
def on_a_stick(cabinet):
    """A coin cabinet with one credit saved on its stick, and five under the mount point."""
    cabinet.sh(f"systemctl stop sandcade; yes press service | head -n 5 | "
               f"sandcade simulate - --state-dir {STATE}")
    cabinet.make_stick("state")
    cabinet.sh(f"mkfs.ext4 -q -L STICK {cabinet.plug_stick('state')}; udevadm settle")
    cabinet.put("/etc/fstab", FSTAB)
    cabinet.sh(f"systemctl daemon-reload; mount {STATE}")
    cabinet.start_afresh(COIN_OPERATED)
    cabinet.insert_coin()
    yield cabinet
    cabinet.sh(f"fsfreeze --unfreeze {STATE} || true; systemctl stop sandcade; umount {STATE}\n"
               ": >/etc/fstab; systemctl daemon-reload; systemctl reset-failed")
    cabinet.pull_stick("state")


def wait_for_complaint(cabinet, words):
    wait_for(lambda: words in cabinet.status(), f"the status to say '{words}'")
    assert words in cabinet.journal()


def wait_until_saved(cabinet, credits):
    wait_for(lambda: "cannot save" not in cabinet.status() and "in use" not in cabinet.status()
             and cabinet.credits() == credits, f"{credits} credits to be saved")
    assert cabinet.audits()["coins.chute1"] == credits


def crash(cabinet):
    victim = cabinet.unit("InvocationID")
    cabinet.sh(f"kill -KILL {cabinet.unit('MainPID')}")
    wait_for(lambda: cabinet.unit("InvocationID") != victim, "a restart")
    cabinet.wait_until_playable()


def test_a_stick_that_is_pulled_and_put_back_loses_no_coin(on_a_stick):
    cabinet = on_a_stick
    cabinet.pull_stick("state")
    cabinet.press(COIN)
    wait_for_complaint(cabinet, "is missing")
    crash(cabinet)
    cabinet.press(COIN)
    cabinet.plug_stick("state")
    wait_until_saved(cabinet, 3)


@pytest.mark.slow
def test_a_stick_that_is_missing_at_the_start_gets_what_was_taken_meanwhile(on_a_stick):
    cabinet = on_a_stick
    cabinet.sh(f"systemctl stop sandcade; umount {STATE}; rm -r /run/sandcade")
    cabinet.pull_stick("state")
    asked = cabinet.uptime()
    cabinet.sh("systemctl start sandcade")
    assert int(cabinet.unit("ExecMainStartTimestampMonotonic")) / 1e6 >= asked + 2
    cabinet.wait_until_playable()
    cabinet.press(COIN, COIN)
    wait_for_complaint(cabinet, "is missing")
    assert cabinet.credits() == 5
    cabinet.plug_stick("state")
    wait_until_saved(cabinet, 3)


@pytest.mark.slow
def test_saving_resumes_when_a_read_only_disk_is_made_writable(on_a_stick):
    cabinet = on_a_stick
    cabinet.sh(f"systemctl stop sandcade; mount -o remount,ro {STATE}; systemctl start sandcade")
    cabinet.wait_until_playable()
    cabinet.press(COIN)
    wait_for_complaint(cabinet, "Read-only")
    cabinet.sh(f"mount -o remount,rw {STATE}")
    wait_until_saved(cabinet, 2)


def test_a_stalled_disk_stops_neither_a_reload_nor_a_restart(on_a_stick):
    cabinet = on_a_stick
    cabinet.sh(f"fsfreeze --freeze {STATE}")
    cabinet.press(COIN)
    wait_for_complaint(cabinet, "stalled")
    cabinet.configure(COIN_OPERATED)
    wait_for(lambda: "reloaded" in cabinet.journal(), "the reload")
    cabinet.press(COIN)
    crash(cabinet)
    cabinet.press(COIN)
    cabinet.sh(f"fsfreeze --unfreeze {STATE}")
    wait_until_saved(cabinet, 4)


@pytest.mark.slow
def test_no_one_file_matters(cabinet):
    cabinet.start_afresh(COIN_OPERATED)
    for credits, name in enumerate(["state", "state.previous", "settings"], start=1):
        cabinet.insert_coin()
        cabinet.sh(f"systemctl stop sandcade; rm -r /run/sandcade; truncate -s 99 {STATE}/{name}\n"
                   "systemctl start sandcade")
        cabinet.wait_until_playable()
        wait_for(lambda: "written anew" in cabinet.journal(), "the repair")
        wait_until_saved(cabinet, credits)
