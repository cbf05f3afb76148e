"""Panels, coins, touch and LEDs, through the kernel's own input layer."""

import pytest

from cabinet import STATE, STILL_GAME
from channel import wait_for
from devices import ORDERS


def tap(control):
    return f"{control} down", f"{control} up"


def test_controls_of_every_described_device_work_through_the_kernel(devices):
    devices.watch()
    (labels,) = devices.do("list")
    for label in labels.split():
        *_, lines = devices.do("unplug 2", f"plug 2 {label}", "play 2")
        print(label)
        devices.expect(*filter(None, lines.split(",")))

    *_, remote, power, pad = devices.do(
        "unplug 2",
        "insert 1 hdmi-cec", "insert 2 power-button", "insert 3 dualshock", "plug 4 keyboard",
        "play 1", "play 3", "send 4 KEY_2", "grabbed 1", "grabbed 2", "grabbed 3")
    assert (remote, power, pad) == ("0", "0", "100")
    assert devices.lines(lambda lines: "p2-start up" in lines)[:2] == list(tap("p1-up"))


def test_controls_keep_their_players_through_hot_plug_and_overflow(cabinet, devices):
    devices.watch()
    devices.do("plug 3 zero-delay", "plug 2 zero-delay", "plug 1 xbox", "send 1 304",
               "send 2 288", "send 3 ABS_X=255")
    devices.expect(*tap("p1-a"), "p2-right down")
    listing = cabinet.sh("sandcade devices")
    assert "0079:0006/usb-3f980000.usb-1.3/input0\n    P2 stick" in listing

    devices.do("unplug 1", "unplug 2", "unplug 3", "plug 3 zero-delay", "send 3 288=1")
    devices.expect("p2-right up", "p2-a down")

    cabinet.sh("systemctl kill --signal=STOP watch")
    devices.do("send 3 288=0 289=1", "stream 3 200 ABS_Z=9,ABS_Z=10")
    cabinet.sh("systemctl kill --signal=CONT watch")
    devices.expect("p2-a up", "p2-b down")
    wait_for(lambda: "were lost" in cabinet.sh("journalctl -u watch"), "the overflow to be logged")


def test_controls_never_take_a_new_device_for_the_one_whose_number_it_got(cabinet, devices):
    # A scan logs an unplugging between listing the nodes and opening them. A full pipe holds it.
    log = "/run/watch-log"
    cabinet.sh(f"rm -f {log}; mkfifo {log}\n"
               f"systemd-run --quiet --collect sh -c 'exec sleep 60 <>{log}'")
    devices.watch(log=f"file:{log}")
    devices.do("plug 3 zero-delay", "plug 1 xbox", "send 1 304")
    devices.lines(lambda lines: len(lines) == 2)
    cabinet.sh(f"dd if={log} of=/dev/null iflag=nonblock bs=64k || true\n"
               f"yes '' | dd of={log} oflag=nonblock iflag=fullblock bs=4k || true")
    devices.do("unplug 1")
    threads = "/proc/$(systemctl show -P MainPID watch)/task/*"
    wait_for(lambda: cabinet.succeeds(f"grep pipe_write {threads}/wchan"), "the scan to be held")

    devices.do("unplug 3", "insert 2 keyboard")
    said = cabinet.sh(f"grep -m 1 -B 9 usb-1.2 {log}")
    assert "usb-1.3/input0); opening it again" in said
    assert "usb-1.3/input0): " not in said
    devices.do("send 2 KEY_1")
    devices.expect(*tap("p1-start"))


def test_controls_lose_no_count_and_no_coin(devices):
    devices.watch()
    devices.do("plug 1 u-trak", "plug 2 i-pac", "stream 1 2000 REL_X=3 REL_Y=-1", "send 2 KEY_1")
    rolls = devices.lines(lambda lines: "p1-start up" in lines)
    assert rolls == ["roll 3 -1"] * 2000 + list(tap("p1-start"))

    *held_up, _ = devices.do("coins 2 20 20", "coins 2 10 50", "coins 2 10 100", "send 2 KEY_1")
    coins = devices.lines(lambda lines: "p1-start up" in lines).count("coin1 down")
    print(f"{coins} coins for 40; the emulator held up {held_up} edges")
    assert 40 <= coins <= 40 + 2 * sum(map(int, held_up))


def test_controls_light_lamps_and_pulse_the_meter_in_the_sandbox(cabinet, devices):
    lamp, meter, _ = devices.do("led 1", "led 2", "plug 3 i-pac")
    cabinet.configure(f'{STILL_GAME} leds = {{ p1_start = "{lamp}"; coin_meter = "{meter}"; }};')
    wait_for(lambda: cabinet.succeeds(f"runuser -u sandcade -- test -w /sys/class/leds/{meter}/"
                                      "brightness"), "udev to hand the LED over")
    devices.do("flashes 1", "flashes 2", "send 3 KEY_5,KEY_5,KEY_5")
    flashes = [0, 0]

    def all_seen():
        flashes[:] = map(sum, zip(flashes, map(int, devices.do("flashes 1", "flashes 2"))))
        return flashes[0] and flashes[1] >= 3
    wait_for(all_seen, "the lamp to invite and the meter to count")
    assert flashes[1] == 3
    wait_for(lambda: cabinet.credits() == 3, "the credits to be saved")


def test_controls_include_a_touch_screen_that_turns_with_the_picture(cabinet, devices):
    cabinet.start_afresh('cabinet = { games = ["sandtris-classic", "sand-wizard"];'
                         "safe_seconds = 0; }; display = { rotation = 180; };")
    devices.do("plug 1 touch-screen", "send 1 KEY_F2")

    def tap_left_of_middle():
        devices.do("after 1 500 BTN_TOUCH=1 ABS_X=300 ABS_Y=260,BTN_TOUCH=0")
        return cabinet.screen() == "play"
    wait_for(tap_left_of_middle, "taps to start a game")
    wait_for(lambda: not tap_left_of_middle(), "the game to end")
    wait_for(lambda: cabinet.audits()["plays.sand-wizard"] == 1, "the game on the picture's right")


UNKNOWN_PANEL = {"p1-up": "ABS_RX=0,ABS_RX=512", "p1-down": "ABS_RX=1023,ABS_RX=512",
                 "p1-left": "BTN_0", "p1-right": "BTN_1", "p1-a": "BTN_2", "p1-b": "BTN_3",
                 "p1-start": "ABS_GAS=0,ABS_GAS=255"}


def test_controls_of_an_unknown_panel_are_set_up_with_that_panel_alone(cabinet, devices):
    devices.do("plug 1 unknown-panel", "send 1 BTN_8=1 BTN_9=1")
    cabinet.wait_for_screen("operator")
    cabinet.wait_ticks(5 * 60)  # held for that much longer, they start the wizard

    skip = UNKNOWN_PANEL["p1-a"]
    ball, player_2, door = ["REL_WHEEL=-60", skip], [skip] * 5, ["BTN_5", skip, skip, skip]
    answers = [*UNKNOWN_PANEL.values(), *ball, *player_2, *door, UNKNOWN_PANEL["p1-up"]]
    devices.do("send 1 BTN_8=0 BTN_9=0", *(f"after 1 700 {events}" for events in answers))
    wait_for(lambda: cabinet.succeeds(f"grep coin1.BTN_5 {STATE}/state"), "the set-up to be saved")

    devices.watch()
    devices.do("unplug 1", "plug 1 unknown-panel",
               "send 1 " + ",".join([*UNKNOWN_PANEL.values(), "BTN_5", "REL_WHEEL=-3"]))
    devices.expect(*(line for control in [*UNKNOWN_PANEL, "coin1"] for line in tap(control)),
                   "roll 3 0")


@pytest.mark.spoils_guest
def test_controls_power_off_for_a_picade_and_not_an_i_pac(cabinet, devices):
    devices.do("plug 1 i-pac", "play 1", "send 1 KEY_POWER", "plug 2 picade")
    cabinet.wait_ticks(120)
    assert cabinet.unit("ActiveState") == "active"
    cabinet.sh(f"systemd-run --on-active=1 --timer-property=AccuracySec=10ms "
               f"sh -c 'echo send 2 KEY_POWER >{ORDERS}'")
    assert cabinet.wait_until_off() == "guest-shutdown"


@pytest.mark.slow
def test_controls_leak_nothing_in_200_plug_cycles(cabinet, devices):
    labels = ["zero-delay", "i-pac", "u-trak", "touch-screen", "dualshock"]
    cycles = [order for label in labels for order in (f"plug 2 {label}", "unplug 2")]
    descriptors = cabinet.descriptors()
    devices.do(*cycles * 4)
    # Resident memory will not do: it grows whenever attract mode first shows a game.
    memory = cabinet.process_figure("VmData")
    for _ in range(8):
        devices.do(*cycles * 5)
    devices.do(*["insert 2 zero-delay", "unplug 2"] * 200)

    wait_for(lambda: cabinet.descriptors() == descriptors, "every node to be closed")
    growth, journal = cabinet.process_figure("VmData") - memory, cabinet.journal()
    print(f"{growth} kB more memory; {len(journal)} bytes of journal")
    assert growth < 512
    assert len(journal) < 10_000
    assert cabinet.unit("NRestarts") == "0"
    devices.do("plug 2 zero-delay", "send 2 297")
    cabinet.wait_for_screen("select")
