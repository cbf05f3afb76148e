#include "platform/audio/mailbox.h"

void mailbox_post(Mailbox *mailbox, const Cues *cues, const Mix *mix)
{
    pthread_mutex_lock(&mailbox->lock);
    for (int i = 0; i < cues->count; i++)
        cues_add(&mailbox->cues, cues->items[i]);
    mailbox->mix = *mix;
    pthread_mutex_unlock(&mailbox->lock);
}

void mailbox_deliver(Mailbox *mailbox, Synth *synth)
{
    if (pthread_mutex_trylock(&mailbox->lock) != 0)
        return;
    synth_play(synth, &mailbox->cues, &mailbox->mix);
    mailbox->cues.count = 0;
    pthread_mutex_unlock(&mailbox->lock);
}

void mailbox_drop_cues(Mailbox *mailbox)
{
    pthread_mutex_lock(&mailbox->lock);
    mailbox->cues.count = 0;
    pthread_mutex_unlock(&mailbox->lock);
}
