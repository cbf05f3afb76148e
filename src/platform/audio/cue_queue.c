#include "platform/audio/cue_queue.h"

void cue_queue_post(CueQueue *queue, const Cues *cues, const Mix *mix)
{
    pthread_mutex_lock(&queue->lock);
    for (int i = 0; i < cues->count; i++)
        cues_add(&queue->cues, cues->items[i]);
    queue->mix = *mix;
    pthread_mutex_unlock(&queue->lock);
}

void cue_queue_deliver(CueQueue *queue, Synth *synth)
{
    if (pthread_mutex_trylock(&queue->lock) != 0)
        return;
    synth_play(synth, &queue->cues, &queue->mix);
    queue->cues.count = 0;
    pthread_mutex_unlock(&queue->lock);
}

void cue_queue_clear(CueQueue *queue)
{
    pthread_mutex_lock(&queue->lock);
    queue->cues.count = 0;
    pthread_mutex_unlock(&queue->lock);
}
