"""Screens that come and go, odd screens, and a display that has to be shared."""

import base64
import io
import re

import pytest
from PIL import Image, ImageChops

from cabinet import COIN_OPERATED, CONFIG, STILL_GAME, TEST
from channel import wait_for

DRIVER = "/sys/bus/virtio/drivers/virtio_gpu"
CARD = "/dev/dri/$(basename /sys/class/drm/card*-Virtual-* | cut -d - -f 1)"
PLUG = "echo {} | tee /sys/class/drm/card*-Virtual-*/status; udevadm trigger -c change -s drm"
MEMORY_BUDGET_KB = 12_000


def wait_for_status(cabinet, words):
    wait_for(lambda: words in cabinet.unit("StatusText"), f"the status to say {words}")


def wait_for_motion(cabinet):
    wait_for_status(cabinet, "; Virtual-")
    wait_for(cabinet.shows_game, "a picture")
    first = cabinet.shot()
    wait_for(lambda: cabinet.shot() != first, "the picture to move")


def keep_card_open(cabinet, unit):
    """Starts another program, which becomes the card's master if it has none."""
    cabinet.sh(f"systemd-run --collect --unit={unit} --service-type=exec"
               f" --property=StandardInput=file:{CARD} sleep 1h")


def sleeps_about_once_a_tick(cabinet):
    """A loop that spins never sleeps. Nor does a starved emulator's, so ask until it holds."""
    start, sleeps = cabinet.uptime(), cabinet.process_figure("voluntary_ctxt_switches")
    cabinet.sleep(2)
    sleeps = cabinet.process_figure("voluntary_ctxt_switches") - sleeps
    return 30 < sleeps / (cabinet.uptime() - start) < 90


def test_starts_with_no_screen_and_a_game_outlasts_losing_it(cabinet):
    cabinet.put(CONFIG, STILL_GAME)
    cabinet.sh(PLUG.format("off") + "; systemctl restart sandcade")
    process = cabinet.unit("MainPID")
    wait_for_status(cabinet, "attract; no screen is attached")
    wait_for(lambda: sleeps_about_once_a_tick(cabinet), "the loop to be idle")
    wait_for(cabinet.has_controls, "the controls to be opened")
    cabinet.insert_coin()
    cabinet.sh(PLUG.format("detect"))
    wait_for_motion(cabinet)

    cabinet.start_game()
    cabinet.sh(PLUG.format("off"))
    wait_for_status(cabinet, "play; no screen is attached")
    cabinet.sh(PLUG.format("detect"))
    wait_for_status(cabinet, "play; Virtual-")
    wait_for_motion(cabinet)
    assert cabinet.unit("MainPID") == process
    assert cabinet.journal().count("no screen is attached") == 2
    assert cabinet.process_figure("RssAnon") < MEMORY_BUDGET_KB


def test_waits_for_another_program_to_let_go(cabinet):
    cabinet.sh("systemctl stop sandcade")
    keep_card_open(cabinet, "splash")
    assert "another program holds the display" in cabinet.sh("sandcade devices")
    launched = cabinet.sh("sandcade --launcher --state-dir /tmp/launched 2>&1 || echo exit $?")
    assert "still holds the screen" in launched and launched.endswith("exit 1")
    cabinet.sh("systemctl start sandcade")
    wait_for_status(cabinet, "another program holds the display")
    wait_for(lambda: "another program holds the display" in cabinet.journal(), "the complaint")

    cabinet.sh("systemctl stop splash")
    wait_for_motion(cabinet)


def test_neither_a_stall_nor_the_wall_clock_hurries_a_game(cabinet):
    process = cabinet.unit("MainPID")
    before = cabinet.figures()
    cabinet.sh(f"kill -STOP {process}; sleep 2; kill -CONT {process}")
    for jump in ("+20 years", "-20 years"):
        cabinet.sh(f"date --set '{jump}'")
        cabinet.wait_ticks(60)
    after = cabinet.figures()
    seconds = after["seconds"] - before["seconds"]
    assert 0 < after["tick"] - before["tick"] < (seconds - 1.5) * 60.5
    assert seconds < cabinet.uptime()
    assert cabinet.unit("MainPID") == process


def test_only_the_frame_loop_and_the_sound_and_input_threads_are_real_time(cabinet):
    def classes():
        lines = cabinet.sh(f"ps -L -o cls=,comm= -p {cabinet.unit('MainPID')}").splitlines()
        return [tuple(line.split()) for line in lines]

    wait_for(lambda: classes()[0] == ("FF", "sandcade"), "the frame loop to be real-time")
    assert sum(kind == "FF" for kind, _ in classes()) <= 3 < len(classes())


def lettering(image):
    """The bright text alone, since the sky behind it twinkles."""
    return image.convert("L").point(lambda level: 255 * (level > 215))


def wait_for_menu_as_simulated(cabinet, screen, display):
    """The operator menu is on the screen as `simulate` draws it under those display settings."""
    png = cabinet.sh(f"""
        echo 'display = {{ {display} }};' >/tmp/expected.conf
        printf 'press test\\nwait 2\\nshot /tmp/expected.png' |
            sandcade simulate - --config /tmp/expected.conf --screen {screen}
        base64 /tmp/expected.png""")
    expected = lettering(Image.open(io.BytesIO(base64.b64decode(png))))

    def matches():
        shown = lettering(cabinet.shot())
        return shown.size == expected.size and (
            ImageChops.difference(shown, expected).histogram()[255] < expected.histogram()[255] / 4)

    wait_for(matches, f"the menu to be shown with {display}")


def open_menu(cabinet):
    cabinet.press(TEST)
    cabinet.wait_for_screen("operator")


def test_a_reload_turns_the_picture_and_changes_the_mode(cabinet):
    open_menu(cabinet)
    for display in ("rotation = 90;", "rotation = 270; mirror = true; overscan = 10;",
                    "rotation = 180; hardware_scaling = true;"):
        cabinet.configure(f"display = {{ {display} }};")
        wait_for_menu_as_simulated(cabinet, "640x480", display)
    wait_for(lambda: "scaled in software" in cabinet.journal(), "the plane to be passed over")

    cabinet.configure('display = { mode = "1024x768"; };')
    wait_for_menu_as_simulated(cabinet, "1024x768", "")
    cabinet.configure('display = { mode = "123x45"; };')
    wait_for(lambda: 'does not take "123x45"' in cabinet.journal(), "the complaint")
    wait_for(lambda: cabinet.shot().size == (640, 480) and cabinet.shows_game(), "a picture")


def start_from_the_shell(cabinet):
    cabinet.press(*"sandcade", "ret")
    wait_for(cabinet.shows_game, "a picture")
    held = "ls -l /proc/$(pgrep -x sandcade)/fd | grep $(realpath /dev/input/by-id/*QEMU*-kbd)"
    wait_for(lambda: cabinet.succeeds(held), "the keyboard to be opened")


def switch_terminal(cabinet, number):
    with cabinet.holding("ctrl", "alt"):
        cabinet.press(f"f{number}")
    wait_for(lambda: cabinet.sh("fgconsole") == str(number), f"terminal {number}")


def is_running(cabinet):
    return cabinet.succeeds("pgrep -x sandcade")


def leaves_on_escape(cabinet):
    """A press goes unheard until the keyboard has been grabbed again."""
    cabinet.press("esc")
    cabinet.sleep(0.5)
    return not is_running(cabinet)


def shell_hears_keys(cabinet):
    cabinet.type_command()
    return cabinet.succeeds("test -e /root/z")


def assert_console_is_whole(cabinet):
    wait_for(lambda: cabinet.succeeds("grep -qx enabled /sys/class/drm/card*-Virtual-*/enabled"),
             "the screen to have a signal")
    cabinet.wait_for_shell()
    cabinet.sh("rm -f /root/z")
    wait_for(lambda: shell_hears_keys(cabinet), "the shell to hear the keyboard")


def test_from_a_console_it_switches_terminals_and_leaves_it_whole(cabinet):
    cabinet.stop_for_shell()
    # A busy host can be slow to let go of a key, which must not repeat meanwhile.
    cabinet.sh("kbdrate --silent --delay 60000 </dev/tty1")
    start_from_the_shell(cabinet)
    switch_terminal(cabinet, 2)
    wait_for(lambda: not cabinet.shows_game(), "the other terminal's text")
    switch_terminal(cabinet, 1)
    wait_for(cabinet.shows_game, "the picture to come back")
    # As a desktop on another terminal does. The kernel then leaves the console's return to us.
    keep_card_open(cabinet, "desktop")
    wait_for(lambda: leaves_on_escape(cabinet), "Esc to stop the cabinet")
    assert_console_is_whole(cabinet)
    cabinet.sh("systemctl stop desktop")

    start_from_the_shell(cabinet)
    cabinet.sh("kill -KILL $(pgrep -x sandcade)")
    wait_for(lambda: not is_running(cabinet), "the cabinet to end")
    assert_console_is_whole(cabinet)
    cabinet.sh("kbdrate --silent </dev/tty1")


def test_follows_a_card_that_vanishes_and_returns_behind_one_with_no_outputs(cabinet):
    process = cabinet.unit("MainPID")
    device = cabinet.sh(f"basename {DRIVER}/virtio[0-9]*")
    cabinet.sh(f"echo {device} >{DRIVER}/unbind")
    wait_for_status(cabinet, "no display driver has loaded")
    cabinet.sh(f"modprobe vgem; echo {device} >{DRIVER}/bind")
    wait_for_motion(cabinet)

    listing = cabinet.sh("sandcade devices")
    assert "/dev/dri/card0: not used: it has no outputs" in listing
    assert re.search(r"Virtual-\d on /dev/dri/card1: used for the picture, at 640x480", listing)
    assert cabinet.unit("MainPID") == process


@pytest.mark.slow
def test_a_240_line_tube_that_hangs_upside_down(machine):
    machine.ensure_booted(screen="720x240",
                          kernel_arguments="video=Virtual-1:panel_orientation=upside_down")
    machine.start_afresh()
    open_menu(machine)
    wait_for_menu_as_simulated(machine, "720x240", 'aspect = "4:3"; rotation = 180;')


@pytest.mark.slow
def test_an_idle_screen_turns_off_until_a_coin(cabinet):
    cabinet.start_afresh(COIN_OPERATED + "attract = { idle_minutes = 1; };")
    power = "cat /sys/class/drm/card*-Virtual-*/dpms"
    wait_for(lambda: cabinet.sh(power) == "Off", "the signal to stop", seconds=300)
    wait_for(lambda: sleeps_about_once_a_tick(cabinet), "the loop to be idle")
    cabinet.insert_coin()
    wait_for(lambda: cabinet.sh(power) == "On", "the signal to return")
    wait_for_motion(cabinet)


@pytest.mark.slow
def test_two_hundred_unpluggings_of_the_screen_leak_nothing(cabinet, capsys):
    def cycle(count):
        awaited = "until systemctl show -p StatusText sandcade | grep -q '{}'; do sleep 0.2; done"
        for _ in range(count):
            cabinet.sh("\n".join([PLUG.format("off"), awaited.format("no screen"),
                                  PLUG.format("detect"), awaited.format("; Virtual-")]))
        # Resident memory will not do: it grows whenever attract mode first shows a game.
        return (cabinet.descriptors(), cabinet.process_figure("VmData"),
                cabinet.sh(f"grep -c /dev/dri /proc/{cabinet.unit('MainPID')}/maps"))

    descriptors, memory_kb, buffers = cycle(100)
    later_descriptors, later_memory_kb, later_buffers = cycle(100)
    lines = len(cabinet.journal().splitlines())
    with capsys.disabled():
        print(f"\n{memory_kb} KB, then {later_memory_kb} KB; {lines} lines in the journal")
    assert later_descriptors <= descriptors + 1  # one may be the status line's socket
    assert later_buffers == buffers
    assert later_memory_kb < memory_kb + 256
    assert cabinet.process_figure("RssAnon") < MEMORY_BUDGET_KB
    assert lines < 100


@pytest.mark.slow
@pytest.mark.parametrize("delay", ["true", "false"])
def test_reports_its_lag(cabinet, devices, capsys, delay):
    """Prints the figures in docs/performance.md. An emulator's times are no pass mark."""
    cabinet.start_afresh(STILL_GAME + f"display = {{ frame_delay = {delay}; }};")
    cabinet.insert_coin()
    cabinet.start_game()
    devices.do("plug 1 keyboard")
    cabinet.sleep(8)
    # The guest has one processor, which the cabinet must share with this and all that watches it.
    cabinet.sh("systemd-run --collect --unit=busy sh -c 'while :; do :; done'")
    cabinet.sleep(2)
    before = cabinet.figures()
    # 47 ms is no multiple of a frame, so the presses fall evenly across one.
    devices.do(*["after 1 47 KEY_RIGHT", "after 1 47 KEY_LEFT"] * 100)
    cabinet.sleep(1.1)
    after = cabinet.figures()
    cabinet.sh("systemctl stop busy")

    inputs = after["inputs"] - before["inputs"]
    lag_ms = (after["inputs"] * after["lag_ms"] - before["inputs"] * before["lag_ms"]) / inputs
    with capsys.disabled():
        print(f"\nframe_delay={delay} lag={lag_ms * 60 / 1000:.2f} frames"
              f" frame={after['frame_ms']} ms missed={after['missed'] - before['missed']:.0f}"
              f" of {after['tick'] - before['tick']:.0f}; {cabinet.unit('StatusText')}")
    assert 190 <= inputs <= 200 and lag_ms > 0


@pytest.mark.slow
def test_reports_its_start_up(cabinet, capsys):
    """Prints the time from systemd's starting the program to each stage of its start, and the time
    that libdrm's own test program takes just to set the same mode and exit."""
    def stages():
        cabinet.sh("systemctl restart sandcade; sleep 2")
        shown = wait_for(lambda: cabinet.figures().get("first_picture"), "a picture")
        line = cabinet.sh("journalctl -u sandcade -o short-monotonic | grep 'display: V' | tail -1")
        times = [int(cabinet.unit("ActiveEnterTimestampMonotonic")) / 1e6,
                 float(re.search(r"[\d.]+", line)[0]), shown]
        started = int(cabinet.unit("ExecMainHandoffTimestampMonotonic")) / 1e6
        return [round(1000 * (time - started)) for time in times]

    ready, mode_set, picture = sorted((stages() for _ in range(5)), key=lambda run: run[2])[2]
    least = cabinet.sh("""systemctl stop sandcade; sleep 2
        for run in 1 2 3 4 5; do
            started=$(date +%s%3N)
            modetest -M virtio_gpu -F plain -s Virtual-1:640x480 </dev/null >/dev/null
            echo $(($(date +%s%3N) - started))
        done | sort -n | sed -n 3p""")
    with capsys.disabled():
        print(f"\nready after {ready} ms, mode set after {mode_set}, first picture after {picture};"
              f" modetest took {least}")
    assert 0 < ready < picture
