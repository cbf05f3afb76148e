/* The bot plays a well through a player's input, with a person's delays and errors. */
#pragma once

#include "games/sandtris/planner.h"

typedef struct {
    int reaction_ticks; /* from a piece appearing to the hand moving */
    int patience_ticks; /* how much longer it will watch sliding sand, when there is time */
    int aim_error;      /* grains, either way */
    int lapse_percent;  /* of pieces that it puts just anywhere */
    int tap_ticks;      /* between taps of the stick, and before the drop */
    int roll_speed;     /* its fastest, in hundredths of a grain a tick */
} BotProfile;

extern const BotProfile sandtris_bot_profiles[SKILL_COUNT];

typedef enum : uint8_t { BOT_WATCHING, BOT_JUDGING, BOT_STEERING } SandtrisBotStage;

typedef struct {
    BotProfile profile;
    bool trackball;
    Rng rng;
    int dealt; /* tells one piece from the next */
    SandtrisBotStage stage;
    int pause_ticks;
    int stuck_ticks;
    int last_aim;
    uint8_t held;
    Planner planner;
    int candidate, target, target_worth;
} SandtrisBot;

void sandtris_bot_start(SandtrisBot *bot, BotProfile profile, bool trackball, uint32_t seed);
PlayerInput sandtris_bot_think(SandtrisBot *bot, const Well *well);
Hash sandtris_bot_hash(const SandtrisBot *bot, Hash hash);
