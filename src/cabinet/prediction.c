#include "cabinet/prediction.h"

#include <string.h>

/* Copies the bytes of the cabinet from `*done` up to `gap`, and then steps over the gap. */
static void copy_up_to(Cabinet *to, const Cabinet *from, size_t *done, const void *gap, size_t size)
{
    size_t end = (size_t)((const char *)gap - (const char *)from);
    memcpy((char *)to + *done, (const char *)from + *done, end - *done);
    *done = end + size;
}

/* The recordings and the demos are megabytes, and a game in play reads neither. */
static void copy_what_play_needs(Cabinet *to, const Cabinet *from)
{
    static_assert(offsetof(Cabinet, records) < offsetof(Cabinet, demos) &&
                  offsetof(Cabinet, demos) < offsetof(Cabinet, visit));
    static_assert(offsetof(Visit, game) < offsetof(Visit, recording));
    const Game *game = &from->visit.game;
    size_t used = games[game->kind]->state_bytes, done = 0;
    for (int i = 0; i < COUNT_OF(from->records); i++)
        copy_up_to(to, from, &done, from->records[i].bytes, RECORDING_BYTES);
    copy_up_to(to, from, &done, &from->demos, sizeof from->demos);
    copy_up_to(to, from, &done, game->state + used, sizeof game->state - used);
    copy_up_to(to, from, &done, from->visit.recording.bytes, RECORDING_BYTES);
    copy_up_to(to, from, &done, from + 1, 0);
}

static bool is_playing(const Cabinet *cabinet)
{
    return cabinet->screen == SCREEN_PLAY && cabinet->visit.stage == STAGE_RUNNING;
}

bool prediction_run(Prediction *prediction, const Cabinet *cabinet, int ticks)
{
    if (!is_playing(cabinet))
        return false;
    Cabinet *copy = &prediction->cabinet;
    copy_what_play_needs(copy, cabinet);
    prediction->panel = cabinet->panel;
    prediction->ticks = ticks;
    panel_end_tick(&prediction->panel);
    for (int i = 0; i < ticks && is_playing(copy); i++)
        cabinet_tick(copy, &prediction->panel);
    return is_playing(copy);
}

bool prediction_came_true(const Prediction *prediction, const Panel *panel, int ticks)
{
    const Panel *guess = &prediction->panel;
    return ticks == prediction->ticks && !panel->raw_count && !panel->pointer.moved &&
           !panel->pointer.touched && panel->pointer.down == guess->pointer.down &&
           memcmp(panel->held, guess->held, sizeof guess->held) == 0 &&
           memcmp(panel->presses, guess->presses, sizeof guess->presses) == 0 &&
           memcmp(panel->refused, guess->refused, sizeof guess->refused) == 0 &&
           memcmp(panel->roll, guess->roll, sizeof guess->roll) == 0;
}
