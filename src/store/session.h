/*
 * A cabinet joined to its config file and state folder: what run, simulate and the preview share.
 * It reports their problems on standard error, as well as in the cabinet's facts.
 */
#pragma once

#include "cabinet/cabinet.h"

typedef struct {
    const char *config;        /* a path */
    bool config_may_be_absent; /* true for the default path */
    const char *state_dir;     /* nullptr keeps nothing */
    uint32_t seed;
} SessionOptions;

typedef struct Session Session;

/*
 * Loads both and starts the cabinet. A bad config or disk is not fatal: it shows in the cabinet's
 * facts. nullptr if memory is short or another instance has the state folder.
 */
[[nodiscard]] Session *session_open(const SessionOptions *options, Problem *problem);
/* Stops the cabinet and waits for its last save. False if that failed. */
[[nodiscard]] bool session_close(Session *session, Problem *problem);

Cabinet *session_cabinet(Session *session);

/* Ticks the cabinet and passes its saves to the saving thread. Never waits for the disk. */
const Requests *session_tick(Session *session, const Panel *panel);

/* Reads the config again, off this thread; a later tick takes it. */
void session_reload(Session *session);
