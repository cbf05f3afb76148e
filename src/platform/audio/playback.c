#include "platform/audio/playback.h"

#include "platform/audio/alsa_cards.h"
#include "platform/audio/mixer.h"

constexpr int LONGEST_BUFFER_MS = 4 * PCM_USUAL_BUFFER_MS;

/* The system restores a new card's saved levels in its own time, and they may be muted. */
constexpr Micros MIXER_WATCH_TIME = 10 * SECOND;

void playback_stop(Playback *playback)
{
    if (playback->playing)
        stream_stop(&playback->stream);
    playback->playing = false;
    playback->mixer_watch_ends = 0;
}

static bool is_last_used(const Playback *playback, const SoundOutput *output)
{
    return strcmp(playback->output.pcm, output->pcm) == 0;
}

/* The error that should keep it from being reopened straight away, or 0. */
static int clear_up_failure(Playback *playback)
{
    int error = playback->playing ? playback->stream.error : 0;
    if (!error)
        return 0;
    playback_stop(playback);
    log_limited(&playback->log_limit, "sound: lost %s: %s", playback->output.name,
                pcm_explain(error));
    if (error != -EPIPE)
        return error;
    playback->buffer_ms *= 2;
    return 0;
}

/* What is playing carries on until its replacement has opened. */
static int move_to(Playback *playback, const SoundOutput *output)
{
    int buffer_ms = is_last_used(playback, output) ? playback->buffer_ms : PCM_USUAL_BUFFER_MS;
    Pcm pcm;
    int error = pcm_open(&pcm, output->pcm, buffer_ms);
    if (error < 0)
        return error;
    playback_stop(playback);
    playback->card_number = pcm_card_number(&pcm);
    /* With no longer buffer to try, sound with gaps in it is better than none. */
    error = stream_start(&playback->stream, pcm, buffer_ms >= LONGEST_BUFFER_MS);
    if (error < 0) {
        pcm_close(&pcm);
        return error;
    }
    playback->playing = true;
    playback->output = *output;
    playback->buffer_ms = buffer_ms;
    if (playback->card_number >= 0 && output->role != ROLE_DEFAULT)
        playback->mixer_watch_ends = clock_now() + MIXER_WATCH_TIME;
    log_limited(&playback->log_limit, "sound: playing on %s (%s), with a buffer of %d ms",
                output->name, output->pcm, pcm_buffer_ms(&pcm));
    return 0;
}

/* False if the first choice does not work, and then `problem` says why. */
static bool play_best(Playback *playback, const SoundOutputs *outputs, int last_error,
                      Problem *problem)
{
    for (int i = 0; i < outputs->count; i++) {
        const SoundOutput *output = &outputs->items[i];
        bool same = is_last_used(playback, output);
        int error =
            same && (playback->playing || last_error) ? last_error : move_to(playback, output);
        if (!error)
            return i == 0;
        if (i == 0)
            problem_set(problem, "cannot play sound on %s: %s", output->name, pcm_explain(error));
    }
    playback_stop(playback);
    return false;
}

static void watch_mixer(Playback *playback)
{
    if (playback->mixer_watch_ends)
        mixer_unmute(playback->card_number);
    if (clock_now() >= playback->mixer_watch_ends)
        playback->mixer_watch_ends = 0;
}

static void list_cards(SoundFacts *facts, const SoundSystem *system)
{
    facts->card_count = 0;
    for (int i = 0; i < system->count && facts->card_count < MAX_SOUND_CARDS; i++) {
        const SoundCard *card = &system->cards[i];
        if (card->device < 0)
            continue;
        SoundCardFact *fact = &facts->cards[facts->card_count++];
        snprintf(fact->id, sizeof fact->id, "%s", card->id);
        snprintf(fact->name, sizeof fact->name, "%s", card->name);
    }
}

static void report(Playback *playback, const Problem *problem)
{
    SoundFacts *facts = &playback->facts;
    if (problem_exists(problem) && strcmp(problem->text, facts->problem.text) != 0)
        log_limited(&playback->log_limit, "sound: %s", problem->text);
    facts->problem = *problem;
    snprintf(facts->in_use, sizeof facts->in_use, "%s",
             playback->playing ? playback->output.name : "");
}

bool playback_update(Playback *playback, const SoundConfig *config, bool screen_changed)
{
    int last_error = clear_up_failure(playback);
    /* A new setting may be another name for the card that we hold, which would then be busy. */
    if (strcmp(playback->setting, config->card) != 0 ||
        (screen_changed && playback->output.is_hdmi)) {
        playback_stop(playback);
        last_error = 0;
    }
    snprintf(playback->setting, sizeof playback->setting, "%s", config->card);

    SoundSystem system;
    SoundOutputs outputs;
    Problem problem = {};
    alsa_cards_scan(&system);
    card_choice_rank(&system, config, &outputs);
    bool settled = play_best(playback, &outputs, last_error, &problem);
    if (outputs.count == 0)
        problem_set(&problem, "%s", card_choice_explain_silence(&system));
    watch_mixer(playback);
    list_cards(&playback->facts, &system);
    report(playback, &problem);
    return settled && !playback->mixer_watch_ends;
}
