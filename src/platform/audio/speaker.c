#include "platform/audio/speaker.h"

#include "platform/audio/cards.h"
#include "platform/audio/mixer.h"

constexpr int LONGEST_BUFFER_MS = 4 * PCM_USUAL_BUFFER_MS;

/* The system restores a new card's saved levels in its own time, and they may be muted. */
constexpr Micros MIXER_WATCH_TIME = 10 * SECOND;

void speaker_stop(Speaker *speaker)
{
    if (speaker->playing)
        stream_stop(&speaker->stream);
    speaker->playing = false;
    speaker->mixer_watch_ends = 0;
}

static bool is_last_used(const Speaker *speaker, const SoundOutput *output)
{
    return strcmp(speaker->output.pcm, output->pcm) == 0;
}

/* The error that should keep it from being reopened straight away, or 0. */
static int clear_up_failure(Speaker *speaker)
{
    int error = speaker->playing ? speaker->stream.error : 0;
    if (!error)
        return 0;
    speaker_stop(speaker);
    log_limited(&speaker->log_limit, "sound: lost %s: %s", speaker->output.name,
                pcm_explain(error));
    if (error != -EPIPE)
        return error;
    speaker->buffer_ms *= 2;
    return 0;
}

/* What is playing carries on until its replacement has opened. */
static int move_to(Speaker *speaker, const SoundOutput *output)
{
    int buffer_ms = is_last_used(speaker, output) ? speaker->buffer_ms : PCM_USUAL_BUFFER_MS;
    Pcm pcm;
    int error = pcm_open(&pcm, output->pcm, buffer_ms);
    if (error < 0)
        return error;
    speaker_stop(speaker);
    speaker->card_number = pcm_card_number(&pcm);
    /* With no longer buffer to try, sound with gaps in it is better than none. */
    error = stream_start(&speaker->stream, pcm, buffer_ms >= LONGEST_BUFFER_MS);
    if (error < 0) {
        pcm_close(&pcm);
        return error;
    }
    speaker->playing = true;
    speaker->output = *output;
    speaker->buffer_ms = buffer_ms;
    if (speaker->card_number >= 0 && output->role != ROLE_DEFAULT)
        speaker->mixer_watch_ends = clock_now() + MIXER_WATCH_TIME;
    log_limited(&speaker->log_limit, "sound: playing on %s (%s), with a buffer of %d ms",
                output->name, output->pcm, pcm_buffer_ms(&pcm));
    return 0;
}

/* False if the first choice does not work, and then `problem` says why. */
static bool play_best(Speaker *speaker, const SoundOutputs *outputs, int last_error,
                      Problem *problem)
{
    for (int i = 0; i < outputs->count; i++) {
        const SoundOutput *output = &outputs->items[i];
        bool same = is_last_used(speaker, output);
        int error =
            same && (speaker->playing || last_error) ? last_error : move_to(speaker, output);
        if (!error)
            return i == 0;
        if (i == 0)
            problem_set(problem, "cannot play sound on %s: %s", output->name, pcm_explain(error));
    }
    speaker_stop(speaker);
    return false;
}

static void watch_mixer(Speaker *speaker)
{
    if (speaker->mixer_watch_ends)
        mixer_unmute(speaker->card_number);
    if (clock_now() >= speaker->mixer_watch_ends)
        speaker->mixer_watch_ends = 0;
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

static void report(Speaker *speaker, const Problem *problem)
{
    SoundFacts *facts = &speaker->facts;
    if (problem_exists(problem) && strcmp(problem->text, facts->problem.text) != 0)
        log_limited(&speaker->log_limit, "sound: %s", problem->text);
    facts->problem = *problem;
    snprintf(facts->in_use, sizeof facts->in_use, "%s",
             speaker->playing ? speaker->output.name : "");
}

bool speaker_review(Speaker *speaker, const SoundWish *wish, bool relit)
{
    int last_error = clear_up_failure(speaker);
    /* A new setting may be another name for the card that we hold, which would then be busy. */
    if (strcmp(speaker->setting, wish->card) != 0 || (relit && speaker->output.is_hdmi)) {
        speaker_stop(speaker);
        last_error = 0;
    }
    snprintf(speaker->setting, sizeof speaker->setting, "%s", wish->card);

    SoundSystem system;
    SoundOutputs outputs;
    Problem problem = {};
    cards_survey(&system);
    choice_rank(&system, wish, &outputs);
    bool settled = play_best(speaker, &outputs, last_error, &problem);
    if (outputs.count == 0)
        problem_set(&problem, "%s", choice_explain_silence(&system));
    watch_mixer(speaker);
    list_cards(&speaker->facts, &system);
    report(speaker, &problem);
    return settled && !speaker->mixer_watch_ends;
}
