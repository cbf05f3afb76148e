/* The sound part of `sandcade devices`. */
#include "platform/audio/alsa_cards.h"
#include "platform/audio/audio.h"
#include "platform/audio/pcm.h"

/* Returns true if this output would play. A busy card is usually the running cabinet's. */
static bool print_trial(FILE *out, const SoundOutput *output)
{
    Pcm pcm;
    int error = pcm_open(&pcm, output->pcm);
    if (error == -EBUSY) {
        fprintf(out, "would be used, but %s\n", pcm_explain(error));
        return true;
    }
    if (error < 0) {
        fprintf(out, "not used: %s\n", pcm_explain(error));
        return false;
    }
    fprintf(out, "used for sound, with %d ms queued\n", pcm_least_queue_ms(&pcm));
    pcm_close(&pcm);
    return true;
}

static void print_outputs(FILE *out, const SoundOutputs *outputs)
{
    bool found = false;
    for (const SoundOutput *output = outputs->items; output < outputs->items + outputs->count;
         output++) {
        fprintf(out, "  %s \"%s\" (%s): ", output->id, output->name,
                card_choice_describe(output->role));
        if (found)
            fprintf(out, "not used while one above works\n");
        else
            found = print_trial(out, output);
    }
}

void audio_list(FILE *out, const char *card, const char *connector)
{
    SoundConfig config = card_choice_config(card, connector);
    SoundSystem system;
    SoundOutputs outputs;
    alsa_cards_scan(&system, &config);
    card_choice_rank(&system, &config, &outputs);

    fprintf(out, "Sound cards\n");
    print_outputs(out, &outputs);
    for (const SoundCard *other = system.cards; other < system.cards + system.count; other++) {
        Role role = card_choice_role(other, &config);
        if (role >= ROLE_PAD)
            fprintf(out, "  %s \"%s\": not used: %s\n", other->id, other->name,
                    card_choice_describe(role));
    }
    if (outputs.count == 0)
        fprintf(out, "  %s\n", card_choice_explain_silence(&system));
    alsa_cards_free();
}
