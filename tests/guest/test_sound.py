"""Sound on the kernel's own drivers: its quality, a muted card, and cards that come and go."""

import math
import re

import pytest

from channel import wait_for
from guest import SAMPLE_RATE

ALWAYS_LOUD = 'attract = { sound = "always"; volume = 100; };'
AUDIBLE = 500
BUILT_IN, DAC = "Intel", "Audio"
HDA_DRIVER = "/sys/bus/pci/drivers/snd_hda_intel"
# What alsa-lib puts before a card with no 48 kHz, a Pi's HDMI, and a card that is shared.
PLUGINS = {
    "rate": f'slave {{ pcm "hw:{BUILT_IN}"; rate 44100 }}',
    "softvol": f'slave.pcm {{ type softvol; slave.pcm "hw:{BUILT_IN}"; '
               f'control {{ name "Soft Playback Volume"; card {BUILT_IN} }} }}',
    "dmix": f'slave.pcm "dmix:{BUILT_IN}"',
}


def playing_cards(cabinet):
    """The ids of the cards that are streaming."""
    return cabinet.sh("""for card in /proc/asound/card[0-9]*; do
        if grep -qs RUNNING $card/pcm*p/sub0/status; then cat $card/id; fi; done""").split()


def wait_for_stream(cabinet, card):
    wait_for(lambda: playing_cards(cabinet) == [card], f"a stream on {card} alone")


def wait_for_sound(cabinet, card):
    wait_for_stream(cabinet, card)
    wait_for(lambda: max(cabinet.listen(0.3)) > AUDIBLE, f"sound from {card}")


def plug_in_dac(cabinet):
    cabinet.qmp("device_add", driver="usb-audio", id="dac", audiodev="speaker")
    wait_for_stream(cabinet, DAC)


def unplug_dac(cabinet):
    cabinet.qmp("device_del", id="dac")
    wait_for_stream(cabinet, BUILT_IN)


def descriptors_and_threads(cabinet):
    return cabinet.descriptors(), cabinet.steady_count("task")


def count_gaps(samples, hz):
    """In an unbroken sine, each sample follows from the two before it."""
    factor = 2 * math.cos(2 * math.pi * hz / SAMPLE_RATE)
    return sum(abs(factor * b - a - c) > 50 for a, b, c in zip(samples, samples[1:], samples[2:]))


def pitch_of(samples):
    rises = [at + a / (a - b) for at, (a, b) in enumerate(zip(samples, samples[1:])) if a < 0 <= b]
    return SAMPLE_RATE * (len(rises) - 1) / (rises[-1] - rises[0])


def unbroken_tone(cabinet):
    def two_seconds():
        left = cabinet.listen(2)[::2]
        return max(left) > AUDIBLE and count_gaps(left, 440) == 0 and left

    # An emulator that stalls drops sound, so a broken spell gets another try.
    return wait_for(two_seconds, "two seconds without a gap")


def test_a_tone_is_true_and_unbroken_on_a_card_that_was_muted(cabinet):
    cabinet.sh(f"""systemctl stop sandcade; amixer -q -c {BUILT_IN} set Master 0 mute
        systemd-run --unit=tone play-tone
        until amixer -c {BUILT_IN} get Master | grep -qF '[on]'; do sleep 0.2; done
        amixer -q -c {BUILT_IN} set Master 0 mute  # as alsactl may, just after a card appears""")
    try:
        wait_for_sound(cabinet, BUILT_IN)
        left = unbroken_tone(cabinet)
        print(f"{pitch_of(left):.3f} Hz, peak {max(left) / 32768:.3f}")
        assert pitch_of(left) == pytest.approx(440, abs=0.05)
        assert max(left) / 32768 == pytest.approx(0.5, abs=0.01)
    finally:
        cabinet.sh("systemctl stop tone")


@pytest.mark.parametrize("plugins", PLUGINS)
def test_a_tone_comes_whole_through_alsas_plugins(cabinet, plugins):
    cabinet.sh(f"""systemctl stop sandcade
        echo 'pcm.through {{ type plug; {PLUGINS[plugins]} }}' >/run/through.conf
        systemd-run --unit=tone -E ALSA_CONFIG_PATH=/usr/share/alsa/alsa.conf:/run/through.conf \\
            play-tone through""")
    try:
        wait_for_sound(cabinet, BUILT_IN)
        left = unbroken_tone(cabinet)
        said = cabinet.journal("tone")
        print(f"{pitch_of(left):.3f} Hz; {said}")
        assert pitch_of(left) == pytest.approx(440, abs=1)
        assert "playing on through" in said and "cannot play" not in said
    finally:
        cabinet.sh("systemctl stop tone")


def test_the_service_streams_in_real_time_with_a_short_buffer(cabinet):
    wait_for_stream(cabinet, BUILT_IN)
    assert re.search(r"playing on .* with 12 ms queued", cabinet.journal())

    def queued_frames():
        """The most that the driver reports in ten looks."""
        status = f"/proc/asound/{BUILT_IN}/pcm0p/sub0/status"
        delays = cabinet.sh(f"for i in $(seq 10); do sed -n 's/^delay *: //p' {status}; done")
        return max(map(int, delays.split()))

    print(wait_for(lambda: (frames := queued_frames()) <= 12 * SAMPLE_RATE // 1000 and frames,
                   "no more than 12 ms to be queued"), "frames queued")
    threads = f"ps -L -o comm=,cls= -p {cabinet.unit('MainPID')}"
    wait_for(lambda: re.search(r"(?m)^sound +FF$", cabinet.sh(threads)), "a real-time thread")


def test_sound_moves_to_a_usb_card_and_back(cabinet):
    cabinet.start_afresh(ALWAYS_LOUD)
    wait_for_sound(cabinet, BUILT_IN)
    before = descriptors_and_threads(cabinet)
    plug_in_dac(cabinet)
    wait_for_sound(cabinet, DAC)
    cabinet.sh(f"amixer -q -c {DAC} set 'Audio Output Volume Control' 0 mute")
    cabinet.configure(ALWAYS_LOUD + f'audio = {{ card = "{DAC}"; }};')
    wait_for(lambda: "[on]" in cabinet.sh(f"amixer -c {DAC}"), "the card to be unmuted")
    wait_for_sound(cabinet, DAC)
    assert re.search(rf"{DAC} .*named by audio.card.*would be used", cabinet.sh("sandcade devices"))
    unplug_dac(cabinet)
    wait_for_sound(cabinet, BUILT_IN)
    wait_for(lambda: descriptors_and_threads(cabinet) == before, "nothing to be left open")
    assert cabinet.unit("NRestarts") == "0"


def test_the_game_runs_with_no_sound_card_and_finds_a_late_one(cabinet):
    address = cabinet.sh(f"basename {HDA_DRIVER}/0000:*")
    cabinet.sh(f"echo {address} >{HDA_DRIVER}/unbind")
    wait_for(lambda: "no sound card found" in cabinet.journal(), "the loss to be noticed")
    cabinet.start_afresh(ALWAYS_LOUD)
    cabinet.wait_ticks(60)
    cabinet.sh(f"echo {address} >{HDA_DRIVER}/bind")
    wait_for_sound(cabinet, BUILT_IN)


@pytest.mark.slow
def test_200_sound_cards_leak_nothing(cabinet):
    def heap_kilobytes():
        """Not resident memory, which grows as attract mode first touches each game's."""
        return cabinet.process_figure("VmData")

    def cycle(times):
        for _ in range(times):
            plug_in_dac(cabinet)
            unplug_dac(cabinet)

    wait_for_stream(cabinet, BUILT_IN)
    before = descriptors_and_threads(cabinet)
    cycle(20)
    warm = heap_kilobytes()
    cycle(180)
    wait_for(lambda: descriptors_and_threads(cabinet) == before, "nothing to be left open")
    print(f"{warm} kB after 20 cycles, and {heap_kilobytes()} kB after 200")
    assert heap_kilobytes() - warm < 256
    assert len(cabinet.journal().splitlines()) < 100
