"""The panel is a keyboard, but nothing pressed on it may reach the system."""

from channel import wait_for

SYSRQ_HELP = "dmesg | grep -q 'sysrq: HELP'"


def press_together(cabinet, *names):
    with cabinet.holding(*names):
        pass


def press_system_keys(cabinet):
    cabinet.sh("dmesg --clear")
    press_together(cabinet, "alt", "print", "h")
    press_together(cabinet, "ctrl", "alt", "delete")
    for names in (("alt", "right"), ("ctrl", "alt", "f3")):
        press_together(cabinet, *names)
        assert cabinet.sh("fgconsole") == "1"
    assert cabinet.sh("systemctl list-jobs --no-legend reboot.target ctrl-alt-del.target") == ""
    assert not cabinet.succeeds(SYSRQ_HELP)


def test_no_key_reaches_the_system_until_the_service_stops(cabinet):
    # With SysRq turned on again, only the grab stands in its way.
    cabinet.sh("rm -f /root/z; echo 1 >/proc/sys/kernel/sysrq")
    process = cabinet.unit("MainPID")
    assert cabinet.sh("ps -t tty1 -o pid=") == process

    cabinet.type_command()
    cabinet.press("esc")
    press_together(cabinet, "ctrl", "c")
    press_system_keys(cabinet)
    assert cabinet.unit("MainPID") == process

    cabinet.stop_for_shell()
    assert not cabinet.succeeds("test -e /root/z")
    # The same keys do work now, so the checks above could have failed.
    cabinet.type_command()
    wait_for(lambda: cabinet.succeeds("test -e /root/z"), "the shell to hear the keyboard")
    press_together(cabinet, "alt", "print", "h")
    wait_for(lambda: cabinet.succeeds(SYSRQ_HELP), "SysRq to work")


def test_keyboard_stays_muted_between_a_crash_and_the_restart(cabinet):
    delay = "/run/systemd/system/sandcade.service.d/delay.conf"
    cabinet.put(delay, "[Service]\nRestartSec=1h\n")
    cabinet.sh(f"systemctl daemon-reload; kill -KILL {cabinet.unit('MainPID')}")
    wait_for(lambda: cabinet.unit("SubState") == "auto-restart", "the crash")

    press_system_keys(cabinet)
    assert cabinet.sh("ps -t tty1 -o comm=", check=False) == ""

    # Stopping from here must still bring back a console that can be seen.
    cabinet.stop_for_shell()
    cabinet.sh(f"rm {delay}; systemctl daemon-reload")


def test_kernel_messages_do_not_show_over_the_game(cabinet):
    cabinet.sh("for line in $(seq 40); do echo '<0>noise noise noise' >/dev/kmsg; done")
    assert "noise" not in cabinet.sh("cat /dev/vcs1")
    assert cabinet.shows_game()
