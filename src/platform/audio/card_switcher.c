#include "platform/audio/card_switcher.h"

#include "platform/audio/alsa_cards.h"
#include "platform/audio/mixer.h"

/* The system restores a new card's saved levels in its own time, and they may be muted. */
constexpr Micros MIXER_WATCH_TIME = 10 * SECOND;

void card_switcher_stop(CardSwitcher *switcher)
{
    if (switcher->playing)
        stream_stop(&switcher->stream);
    switcher->playing = false;
    switcher->mixer_watch_ends = 0;
}

static bool is_last_used(const CardSwitcher *switcher, const SoundOutput *output)
{
    return strcmp(switcher->output.pcm, output->pcm) == 0;
}

/* Closes a stream that has failed, and returns its error, or 0. */
static int close_if_failed(CardSwitcher *switcher)
{
    int error = switcher->playing ? switcher->stream.error : 0;
    if (!error)
        return 0;
    card_switcher_stop(switcher);
    log_limited(&switcher->log_limit, "sound: lost %s: %s", switcher->output.name,
                pcm_explain(error));
    return error;
}

/* What is playing carries on until its replacement has opened. */
static int move_to(CardSwitcher *switcher, const SoundOutput *output)
{
    Pcm pcm;
    int error = pcm_open(&pcm, output->pcm);
    if (error < 0)
        return error;
    card_switcher_stop(switcher);
    switcher->card_number = pcm_card_number(&pcm);
    stream_start(&switcher->stream, pcm);
    switcher->playing = true;
    switcher->output = *output;
    if (switcher->card_number >= 0 && output->role != ROLE_DEFAULT)
        switcher->mixer_watch_ends = clock_now() + MIXER_WATCH_TIME;
    log_limited(&switcher->log_limit, "sound: playing on %s (%s), with %d ms queued", output->name,
                output->pcm, pcm_least_queue_ms(&pcm));
    return 0;
}

/* Returns false, and says why in `problem`, if the first choice does not work. */
static bool play_best(CardSwitcher *switcher, const SoundOutputs *outputs, int last_error,
                      Problem *problem)
{
    for (int i = 0; i < outputs->count; i++) {
        const SoundOutput *output = &outputs->items[i];
        bool same = is_last_used(switcher, output);
        int error =
            same && (switcher->playing || last_error) ? last_error : move_to(switcher, output);
        if (!error)
            return i == 0;
        if (i == 0)
            problem_set(problem, "cannot play sound on %s: %s", output->name, pcm_explain(error));
    }
    card_switcher_stop(switcher);
    return false;
}

static void watch_mixer(CardSwitcher *switcher)
{
    if (switcher->mixer_watch_ends)
        mixer_unmute(switcher->card_number);
    if (clock_now() >= switcher->mixer_watch_ends)
        switcher->mixer_watch_ends = 0;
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

static void report(CardSwitcher *switcher, const Problem *problem)
{
    SoundFacts *facts = &switcher->facts;
    if (problem_exists(problem) && strcmp(problem->text, facts->problem.text) != 0)
        log_limited(&switcher->log_limit, "sound: %s", problem->text);
    facts->problem = *problem;
    snprintf(facts->in_use, sizeof facts->in_use, "%s",
             switcher->playing ? switcher->output.name : "");
}

bool card_switcher_update(CardSwitcher *switcher, const SoundConfig *config, bool screen_changed)
{
    int last_error = close_if_failed(switcher);
    /* A new setting may be another name for the card that we hold, which would then be busy. */
    if (strcmp(switcher->setting, config->card) != 0 ||
        (screen_changed && switcher->output.is_hdmi)) {
        card_switcher_stop(switcher);
        last_error = 0;
    }
    snprintf(switcher->setting, sizeof switcher->setting, "%s", config->card);

    SoundSystem system;
    SoundOutputs outputs;
    Problem problem = {};
    alsa_cards_scan(&system, config);
    card_choice_rank(&system, config, &outputs);
    bool settled = play_best(switcher, &outputs, last_error, &problem);
    if (outputs.count == 0)
        problem_set(&problem, "%s", card_choice_explain_silence(&system));
    watch_mixer(switcher);
    list_cards(&switcher->facts, &system);
    report(switcher, &problem);
    return settled && !switcher->mixer_watch_ends;
}
