#include "synth/sequencer.h"

#include "base/maths.h"

constexpr int FADE_MS = 300;
constexpr int CALMING_PER_BAR = 12;

static void change_song(Sequencer *sequencer, const Song *song, VoicePool *pool)
{
    voice_pool_release(pool, FADE_MS);
    *sequencer = (Sequencer){.song = song, .wait_ms = voice_pool_loudness(pool) > 0 ? FADE_MS : 0};
}

static float bar_ms(const Sequencer *sequencer)
{
    const Song *song = sequencer->song;
    return (float)song->bar_ms / (1 + per_cent(song->hurry) * per_cent(sequencer->intensity));
}

/* Intensity rises from the next bar but falls slowly, so that parts do not flit in and out. */
static void start_bar(Sequencer *sequencer, int intensity)
{
    sequencer->intensity =
        max_int(clamp_int(intensity, 0, 100), sequencer->intensity - CALMING_PER_BAR);
    sequencer->chord =
        notation_read(sequencer->song->chords, &sequencer->chord_offset, &sequencer->chord);
}

static bool is_playing(const SongPart *part, int intensity)
{
    return intensity >= part->from && (!part->below || intensity < part->below);
}

static void play_step(const Sequencer *sequencer, const SongPart *part, const Step *step,
                      VoicePool *pool, Bus *bus)
{
    Note note = {
        .held_ms = bar_ms(sequencer) * (float)step->length / (float)part->steps_per_bar,
        .strength = step->strength,
        .brightness = (float)sequencer->song->brighten * per_cent(sequencer->intensity),
    };
    for (int i = 0; i < step->count; i++) {
        note.pitch = step->pitches[i];
        for (const Patch *patch = part->patch; patch; patch = patch->layer) {
            note.patch = *patch;
            voice_pool_start(pool, &note, bus);
        }
    }
}

static void play_pulse(Sequencer *sequencer, VoicePool *pool, Bus *bus)
{
    const Song *song = sequencer->song;
    for (int i = 0; i < MAX_PARTS && song->parts[i].patch; i++) {
        const SongPart *part = &song->parts[i];
        if (sequencer->pulse % (song->pulses_per_bar / part->steps_per_bar) != 0)
            continue;
        Step step = notation_read(part->steps, &sequencer->part_offsets[i], &sequencer->chord);
        if (is_playing(part, sequencer->intensity))
            play_step(sequencer, part, &step, pool, bus);
    }
}

void sequencer_advance(Sequencer *sequencer, const Mix *mix, VoicePool *pool, Bus *bus)
{
    if (mix->song != sequencer->song)
        change_song(sequencer, mix->song, pool);
    const Song *song = sequencer->song;
    if (!song)
        return;
    sequencer->wait_ms -= BLOCK_MS;
    if (sequencer->wait_ms >= 0)
        return;
    if (sequencer->pulse == 0)
        start_bar(sequencer, mix->intensity);
    play_pulse(sequencer, pool, bus);
    sequencer->pulse = (sequencer->pulse + 1) % song->pulses_per_bar;
    sequencer->wait_ms += bar_ms(sequencer) / (float)song->pulses_per_bar;
}
