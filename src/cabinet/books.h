/* The money and the scores, as a player's visit needs them. Whoever changes one asks for a save. */
#pragma once

#include "cabinet/contests.h"
#include "cabinet/credits.h"
#include "cabinet/recording.h"
#include "cabinet/requests.h"
#include "cabinet/scores.h"

typedef struct {
    const Settings *settings;
    Credits *credits;
    Audits *audits;
    Scores *scores;
    Scores *today; /* since power-on, since a Pi has no clock */
    Contests *contests;
    Recording *records; /* each game's record run */
    Requests *requests;
} Books;
