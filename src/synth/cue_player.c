#include "synth/cue_player.h"

#include "base/maths.h"

constexpr int HIGHEST_NOTE = 127;

static bool is_about_to_start(const CuePlayer *player, Cue cue)
{
    for (int i = 0; i < player->count; i++) {
        const RunningCue *other = &player->running[i];
        if (other->age_frames == 0 && other->cue.effect == cue.effect &&
            other->cue.transpose == cue.transpose && other->cue.pan == cue.pan)
            return true;
    }
    return false;
}

void cue_player_add(CuePlayer *player, Cue cue)
{
    if (player->count < MAX_RUNNING_CUES && !is_about_to_start(player, cue))
        player->running[player->count++] = (RunningCue){.cue = cue};
}

static Note note_of(const Burst *burst, Cue cue)
{
    return (Note){
        .patch = {.wave = burst->wave,
                  .level = burst->level,
                  .attack_ms = burst->attack_ms,
                  .decay_ms = burst->length_ms - burst->attack_ms,
                  .cutoff_hz = burst->cutoff_hz,
                  .slide = burst->slide,
                  .pan = cue.pan,
                  .echo = burst->echo},
        .pitch = clamp_int(burst->note + cue.transpose, 0, HIGHEST_NOTE),
        .held_ms = (float)burst->length_ms,
        .strength = 1,
        .brightness = (float)clamp_int(cue.transpose, -HIGHEST_NOTE, HIGHEST_NOTE),
    };
}

/* Returns false once every burst of the cue has started. */
static bool advance_cue(RunningCue *running, VoicePool *pool, Bus *bus)
{
    bool more = false;
    for (int i = 0; i < MAX_EFFECT_BURSTS; i++) {
        const Burst *burst = &running->cue.effect->bursts[i];
        int wait_frames = burst->delay_ms * (SYNTH_RATE / 1000) - running->age_frames;
        if (burst->level == 0 || wait_frames < 0)
            continue;
        if (wait_frames < BLOCK_FRAMES) {
            Note note = note_of(burst, running->cue);
            voice_pool_start(pool, &note, bus);
        } else {
            more = true;
        }
    }
    running->age_frames += BLOCK_FRAMES;
    return more;
}

void cue_player_advance(CuePlayer *player, VoicePool *pool, Bus *bus)
{
    int kept = 0;
    for (int i = 0; i < player->count; i++) {
        if (advance_cue(&player->running[i], pool, bus))
            player->running[kept++] = player->running[i];
    }
    player->count = kept;
}
