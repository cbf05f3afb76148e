"""Only the coin door gives credits, and no coin is lost while the service restarts."""

import pytest

from cabinet import STILL_GAME
from channel import wait_for

DELAY = "/run/systemd/system/sandcade.service.d/delay.conf"
COIN = "after 1 200 KEY_5"

# Stops the frame loop alone, as a deadlock would, and stays until the watchdog has ended it.
HANG = """import ctypes, os, sys
SEIZE, INTERRUPT, pid = 0x4206, 0x4207, int(sys.argv[1])
ptrace = ctypes.CDLL(None).ptrace
assert ptrace(SEIZE, pid, None, None) == 0 and ptrace(INTERRUPT, pid, None, None) == 0
while os.WIFSTOPPED(os.waitpid(pid, 0)[1]):
    open("/run/hung", "w").close()
"""
# Makes each of the cabinet's input descriptors fail at its next read, with the device still there.
REVOKE = """import ctypes, fcntl, os, sys
PIDFD_GETFD, EVIOCREVOKE, pid = 438, 0x40044591, int(sys.argv[1])
for fd in os.listdir(f"/proc/{pid}/fd"):
    if os.path.realpath(f"/proc/{pid}/fd/{fd}").startswith("/dev/input/"):
        copy = ctypes.CDLL(None).syscall(PIDFD_GETFD, os.pidfd_open(pid), int(fd), 0)
        fcntl.ioctl(copy, EVIOCREVOKE, 0)
"""


def wait_for_coins(cabinet, count):
    wait_for(lambda: cabinet.audits()["coins.chute1"] >= count, f"{count} coins to be saved")
    cabinet.wait_ticks(60)
    assert cabinet.audits()["coins.chute1"] == count


@pytest.fixture
def coin_door(cabinet, devices):
    """An I-PAC on port 1 of a coin cabinet, which has counted its first coin."""
    devices.do("plug 1 i-pac")
    cabinet.configure(STILL_GAME)
    cabinet.wait_ticks(10)
    devices.do(COIN)
    wait_for_coins(cabinet, 1)
    return devices


def test_a_visitors_device_gives_no_credit_and_an_ignored_one_is_let_go(cabinet, coin_door):
    cabinet.sh("systemctl restart sandcade")
    coin_door.do("plug 2 keyboard", "plug 3 xbox", "send 2 KEY_5,KEY_6,KEY_9,KEY_F2",
                 "send 3 314", COIN)
    wait_for_coins(cabinet, 2)
    assert (cabinet.credits(), cabinet.screen()) == (2, "attract")
    assert cabinet.audits()["coins.refused"] == 3

    cabinet.configure(STILL_GAME + 'controls = { ignore = ["046d:c31c"]; };')
    wait_for(lambda: coin_door.do("grabbed 2", "grabbed 3") == ["0", "1"], "the keyboard's release")
    assert "not used: controls.ignore names it" in cabinet.sh("sandcade devices")


def test_coins_wait_in_a_grabbed_device_through_a_crash(cabinet, coin_door):
    cabinet.put(DELAY, "[Service]\nRestartSec=1h\n")
    cabinet.sh(f"systemctl daemon-reload; kill -KILL {cabinet.unit('MainPID')}")
    wait_for(lambda: cabinet.unit("SubState") == "auto-restart", "the crash")
    *_, grabbed = coin_door.do("send 1 " + ",".join(["KEY_5"] * 10 + ["KEY_1"]), "grabbed 1")
    assert grabbed == "111111"

    cabinet.sh(f"rm {DELAY}; systemctl daemon-reload; systemctl restart sandcade")
    wait_for_coins(cabinet, 11)
    assert cabinet.screen() == "attract"
    coin_door.do("send 1 KEY_1")
    cabinet.wait_for_screen("play")

    cabinet.sh("systemctl stop sandcade")
    wait_for(lambda: coin_door.do("grabbed 1") == ["000000"], "a stop to free the devices")


@pytest.mark.slow
def test_coins_outlive_a_hung_frame_loop(cabinet, coin_door):
    hung = cabinet.unit("InvocationID")
    cabinet.put("/run/hang.py", HANG)
    cabinet.sh(f"rm -f /run/hung; systemd-run python3 /run/hang.py {cabinet.unit('MainPID')}")
    wait_for(lambda: cabinet.succeeds("test -e /run/hung"), "the loop to hang")
    coins = 1
    while cabinet.unit("InvocationID") == hung:
        coins += len(coin_door.do(*[COIN] * 5))
    wait_for_coins(cabinet, coins)
    assert "result 'watchdog'" in cabinet.sh(f"journalctl --sync; journalctl INVOCATION_ID={hung}")


@pytest.mark.slow
def test_coins_all_count_through_a_reinstall(cabinet, coin_door, package):
    first = cabinet.unit("InvocationID")
    cabinet.sh(f"systemd-run --unit=reinstall --collect dpkg -i /var/tmp/{package.name}")
    coins = 1
    while cabinet.unit("ActiveState", "reinstall") == "active":
        coins += len(coin_door.do(*["after 1 200 KEY_5,KEY_Z,KEY_Z,KEY_Z,KEY_LEFT"] * 10))
    assert cabinet.unit("InvocationID") != first
    wait_for_coins(cabinet, coins)
    print(f"{coins} coins")


def test_a_device_is_opened_again_after_a_read_error(cabinet, coin_door):
    cabinet.sh(f"python3 - {cabinet.unit('MainPID')}", feed=REVOKE.encode())
    wait_for(lambda: "opening it again" in cabinet.journal(), "the error to be noticed")
    wait_for(lambda: coin_door.do("grabbed 1") == ["111111"], "the device to be grabbed again")
    coin_door.do(COIN)
    wait_for_coins(cabinet, 2)
