/* play-tone [CARD]: 440 Hz at half scale through the cabinet's sound path, without end. */
#include <unistd.h>

#include "platform/audio/audio.h"
#include "synth/song.h"

static const Patch tone = {.level = 79, .sustain = 100};
static const Song hour_of_tone = {
    .bar_ms = 3600 * 1000, .pulses_per_bar = 1, .chords = "A4", .parts = {{&tone, 1, "1"}}};

int main(int argc, char **argv)
{
    Audio *audio = audio_open();
    audio_play(audio, &(Cues){}, &(Mix){.song = &hour_of_tone, .volume = 100, .music_volume = 100});
    audio_configure(audio, argc > 1 ? argv[1] : "", (AudioScreen){.connector = ""});
    return pause();
}
