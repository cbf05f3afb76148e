#include "games/wizard/effects.h"

#include "games/wizard/ending.h"
#include "games/wizard/hazards.h"
#include "games/wizard/sounds.h"
#include "gfx/theme.h"

constexpr Colour DUST = 0xe8c088;
constexpr Colour RUBBLE = 0x9aa4c0;

const Colour wizard_power_colours[POWER_KINDS] = {[POWER_REFILL] = 0xffe08a,
                                                  [POWER_SHIELD] = 0x6fd8ff,
                                                  [POWER_BURST] = 0xff9a3c,
                                                  [POWER_SLOW] = 0xd0a8ff,
                                                  [POWER_FULL] = 0x7dff9a};

const Colour wizard_gem_colours[GEM_KINDS] = {
    [GEM_ROW] = 0xffd23f, [GEM_HIGH] = 0x58f0ff, [GEM_BURIED] = 0xff58d8};

/* Each event has a sound, and may shake the picture and spray particles. */
static const struct {
    WizardSound sound;
    Spray spray;
    int shake_ticks;
    int quiet_ticks; /* between its sounds, for an event that comes on every tick */
} responses[EVENT_KINDS] = {
    [EVENT_CONJURED] = {SOUND_CONJURE,
                        {.count = 1, .colour = 0xfff0b0, .speed = FIXED(0.9), .ticks = 18},
                        .quiet_ticks = 4},
    [EVENT_ERASED] =
        {SOUND_ERASE,
         {.count = 2, .colour = DUST, .speed = FIXED(0.6), .dy = FIXED(-0.8), .ticks = 22},
         .quiet_ticks = 4},
    [EVENT_RAN_DRY] = {SOUND_DRY,
                       {.count = 1, .colour = 0x807890, .speed = FIXED(0.4), .ticks = 12},
                       .quiet_ticks = 13},
    [EVENT_SWITCHED] = {SOUND_SWITCH, {.count = 0}},
    [EVENT_BUMPED] = {SOUND_BUMP,
                      {.count = 6, .colour = THEME_GOLD, .speed = FIXED(1), .ticks = 14},
                      .shake_ticks = 3},
    [EVENT_LANDED] =
        {SOUND_LAND,
         {.count = 6, .colour = DUST, .speed = FIXED(0.7), .gravity = FIXED(0.05), .ticks = 16}},
    [EVENT_BURIED] =
        {SOUND_BURY,
         {.count = 12, .colour = THEME_TEXT, .speed = FIXED(0.8), .dy = FIXED(-0.9), .ticks = 30}},
    [EVENT_STIRRED] = {SOUND_STIR,
                       {.count = 4,
                        .colour = DUST,
                        .speed = FIXED(1.6),
                        .dy = FIXED(-1.5),
                        .gravity = FIXED(0.12),
                        .ticks = 28},
                       .quiet_ticks = 19},
    [EVENT_CRASHED] = {SOUND_CRASH,
                       {.count = 60,
                        .colour = DUST,
                        .speed = FIXED(2.4),
                        .dy = FIXED(-1.2),
                        .gravity = FIXED(0.1),
                        .ticks = 44},
                       .shake_ticks = 14},
    [EVENT_CAUGHT] = {SOUND_CATCH,
                      {.count = 40, .colour = THEME_OASIS, .speed = FIXED(1.8), .ticks = 30}},
    [EVENT_NEAR_MISS] = {SOUND_CHIME,
                         {.count = 14, .colour = THEME_GOLD, .speed = FIXED(1.5), .ticks = 26}},
    [EVENT_SHIELD_SPENT] =
        {SOUND_SHATTER,
         {.count = 70, .colour = 0x8fe4ff, .speed = FIXED(3), .gravity = FIXED(0.06), .ticks = 44},
         .shake_ticks = 12},
    [EVENT_GEM] = {SOUND_GEM, {.count = 18, .colour = 0xffffff, .speed = FIXED(1.6), .ticks = 24}},
    [EVENT_MULTIPLIER_ROSE] = {SOUND_MULTIPLIER,
                               {.count = 24, .colour = THEME_GOLD, .speed = FIXED(2), .ticks = 26}},
    [EVENT_MULTIPLIER_LOST] = {SOUND_STREAK_LOST,
                               {.count = 16,
                                .colour = THEME_MUTED,
                                .speed = FIXED(1),
                                .gravity = FIXED(0.1),
                                .ticks = 30}},
    [EVENT_FINALE] = {SOUND_FINALE,
                      {.count = 90, .colour = THEME_GOLD, .speed = FIXED(3), .ticks = 60}},
    [EVENT_TIME_RESUMED] = {SOUND_RESUME,
                            {.count = 16, .colour = 0xd0a8ff, .speed = FIXED(1.6), .ticks = 20}},
    [EVENT_REWOUND] = {SOUND_REWIND,
                       {.count = 40, .colour = 0xd0a8ff, .speed = FIXED(2), .ticks = 40}},
    [EVENT_DIED] = {SOUND_DEATH,
                    {.count = 50, .colour = THEME_GOLD, .speed = FIXED(3), .ticks = 40},
                    .shake_ticks = 20},
};

static Rect on_screen(const World *world, Rect rect)
{
    rect.x -= world_distance(world);
    return rect;
}

static Rect cursor_of(const World *world, int player)
{
    Point cell = wizard_brush_cell(&world->brushes[player]);
    return (Rect){cell.x, cell.y, 1, 1};
}

static void play(Cues *cues, const Effect *effect, Rect where)
{
    constexpr int WIDEST_PAN = 70;
    int pan = (2 * rect_centre(where).x - FIELD_WIDTH) * WIDEST_PAN / FIELD_WIDTH;
    cues_add(cues, (Cue){effect, 0, clamp_int(pan, -WIDEST_PAN, WIDEST_PAN)});
}

static void call_out(Effects *effects, Rect where, Font font, Colour colour, const char *text)
{
    particles_caption(&effects->particles, (Point){rect_centre(where).x, where.y - 18}, font,
                      colour, "%s", text);
}

static void celebrate(Effects *effects, Power power, Rect where, Cues *cues)
{
    static const char *const names[POWER_KINDS] = {[POWER_REFILL] = "+3,000 SAND",
                                                   [POWER_SHIELD] = "SHIELD",
                                                   [POWER_BURST] = "SAND BURST",
                                                   [POWER_SLOW] = "SLOW TIME",
                                                   [POWER_FULL] = "FULL TANK"};
    Colour colour = wizard_power_colours[power];
    play(cues, &wizard_power_sounds[power], where);
    call_out(effects, where, FONT_DISPLAY, colour, names[power]);
    particles_spray(
        &effects->particles,
        (Spray){.from = where, .count = 40, .colour = colour, .speed = FIXED(2), .ticks = 34});
}

/* Captions that can come together are set apart, so that they do not cover each other. */
static void caption(Effects *effects, const Event *event, Rect where)
{
    Particles *particles = &effects->particles;
    Point at = {rect_centre(where).x, where.y - 18};
    switch (event->kind) {
    case EVENT_NEAR_MISS:
        particles_caption(particles, (Point){at.x, at.y - 16}, FONT_DISPLAY, THEME_GOLD,
                          "CLOSE! +%u", event->points);
        break;
    case EVENT_BURIED:
        particles_caption(particles, at, FONT_SMALL, THEME_TEXT, "BURIED +%u", event->points);
        break;
    case EVENT_CAUGHT:
        particles_caption(particles, at, FONT_DISPLAY, THEME_OASIS, "CAUGHT! +%u", event->points);
        break;
    case EVENT_GEM:
        at.x +=
            event->detail == GEM_ROW ? event->where.x / GEM_ROW_SPACING % 3 * GEM_ROW_SPACING : 0;
        particles_caption(particles, at, event->detail == GEM_ROW ? FONT_SMALL : FONT_DISPLAY,
                          wizard_gem_colours[event->detail], "+%u", event->points);
        break;
    case EVENT_MULTIPLIER_ROSE:
        particles_caption(particles, (Point){at.x, at.y - 22}, FONT_SMALL, THEME_GOLD, "POINTS x%d",
                          event->detail);
        break;
    case EVENT_MULTIPLIER_LOST:
        particles_caption(particles, (Point){at.x, where.y + 30}, FONT_SMALL, THEME_DANGER,
                          "STREAK LOST");
        break;
    case EVENT_SHIELD_SPENT:
        call_out(effects, where, FONT_DISPLAY, wizard_power_colours[POWER_SHIELD], "SAVED!");
        break;
    default:
        break;
    }
}

static void respond(Effects *effects, const Event *event, Rect where, Cues *cues)
{
    EventKind kind = event->kind;
    if (effects->tick - effects->sounded_at[kind] > (uint32_t)responses[kind].quiet_ticks) {
        effects->sounded_at[kind] = effects->tick;
        play(cues, &wizard_sounds[responses[kind].sound], where);
    }
    effects->shake_ticks = max_int(effects->shake_ticks, responses[kind].shake_ticks);
    Spray spray = responses[kind].spray;
    spray.from = where;
    particles_spray(&effects->particles, spray);
    caption(effects, event, where);
    if (kind == EVENT_SHIELD_SPENT || kind == EVENT_DIED || kind == EVENT_FINALE)
        effects->flash_ticks = FLASH_TICKS;
}

static void answer_events(Effects *effects, const World *world, Cues *cues)
{
    for (int i = 0; i < world->event_count; i++) {
        const Event *event = &world->events[i];
        Rect where = on_screen(world, event->where);
        if (event->kind == EVENT_ANNOUNCED)
            play(cues, &wizard_obstacle_sounds[event->detail], where);
        else if (event->kind == EVENT_PICKED_UP)
            celebrate(effects, (Power)event->detail, where, cues);
        else
            respond(effects, event, where, cues);
    }
}

static void trail_embers(Effects *effects, const World *world)
{
    for (int i = 0; i < world->course.obstacle_count; i++) {
        const Obstacle *obstacle = &world->course.obstacles[i];
        Spray spray = {.from = on_screen(world, obstacle->box), .count = 1, .ticks = 36};
        if (obstacle->gone || !rect_overlaps(rect_inset(obstacle->box, -1), world_screen(world)))
            continue;
        if (obstacle->kind == OBSTACLE_PIT && effects->tick % 4 == 0) {
            spray.from.y = pit_lava(obstacle).y;
            spray.dy = FIXED(-1.1);
            spray.colour = 0xff9030;
        } else if (obstacle->speed) {
            spray.dy = FIXED(-0.4);
            spray.colour = obstacle->kind == OBSTACLE_BOULDER ? RUBBLE : 0xffb040;
        } else {
            continue;
        }
        spray.speed = FIXED(0.3);
        particles_spray(&effects->particles, spray);
    }
}

int wizard_edge_danger(const World *world)
{
    constexpr int SAFE_LAG = 20;
    return clamp_int((world_lag(world) - SAFE_LAG) * OPAQUE / (WALKER_HOME - SAFE_LAG), 0, OPAQUE);
}

static void sound_alarm(const Effects *effects, const World *world, Cues *cues)
{
    int danger = wizard_edge_danger(world);
    if (danger > 0 && world->walker.blocked && effects->tick % (danger > OPAQUE / 2 ? 10 : 20) == 0)
        cues_add(cues, (Cue){&wizard_sounds[SOUND_ALARM], danger * 12 / OPAQUE, PAN_LEFT / 2});
}

static void mark_progress(Effects *effects, const World *world, Cues *cues)
{
    WizardStage stage = world_stage(world);
    if (stage.kind == STAGE_FINALE && world->steps % (2 * FIREWORK_TICKS) == 0)
        cues_add(cues, (Cue){.effect = &wizard_sounds[SOUND_FIREWORK]});
    if (stage_number(stage) > stage_number(effects->stage)) {
        effects->stage = stage;
        effects->banner_ticks = BANNER_TICKS;
        cues_add(cues, (Cue){.effect = &wizard_sounds[SOUND_STAGE]});
    }
    if (world->players > effects->players) {
        Rect where = cursor_of(world, effects->newcomer);
        call_out(effects, where, FONT_DISPLAY, theme_player(effects->newcomer),
                 effects->newcomer ? "PLAYER 2" : "PLAYER 1");
        play(cues, &wizard_sounds[SOUND_JOIN], where);
    }
    effects->players = world->players;
}

/* The tank warns once when it runs low, and not again until it has well recovered. */
static void warn_of_tank(Effects *effects, const World *world, Cues *cues)
{
    int cells = fixed_floor(world->tank);
    if (cells < LOW_TANK_CELLS && !effects->warned_of_tank) {
        Rect where = cursor_of(world, 0);
        call_out(effects, where, FONT_DISPLAY, THEME_DANGER, "LOW SAND!");
        play(cues, &wizard_sounds[SOUND_LOW_TANK], where);
    }
    effects->warned_of_tank = cells < LOW_TANK_CELLS * (effects->warned_of_tank ? 3 : 2) / 2;
}

static void play_ending(Effects *effects, const World *world, Cues *cues)
{
    static const struct {
        WizardSound sound;
        Spray spray;
    } endings[] = {
        [ENDING_CRUMBLED] =
            {SOUND_CRUMBLE,
             {.count = 4, .colour = 0xffd890, .dx = FIXED(-0.6), .gravity = FIXED(-0.015)}},
        [ENDING_SUNK] =
            {SOUND_SIZZLE,
             {.count = 4, .colour = 0xffa030, .dy = FIXED(-2.6), .gravity = FIXED(0.06)}},
        [ENDING_SQUASHED] = {SOUND_DAZED, {.count = 0}},
        [ENDING_WHIRLED] = {SOUND_WHIRL, {.count = 2, .colour = 0x9cc8ff}},
    };
    Ending ending = wizard_ending_of(world);
    Point foot = wizard_ending_body(world);
    Spray spray = endings[ending].spray;
    spray.from = (Rect){foot.x - 3, foot.y - 8, 6, 8};
    spray.speed = FIXED(0.4);
    spray.ticks = 60;
    if (world->dead_ticks == STRICKEN_TICKS)
        play(cues, &wizard_sounds[endings[ending].sound], spray.from);
    if (world->dead_ticks >= STRICKEN_TICKS && world->dead_ticks < CRUMBLED_TICKS)
        particles_spray(&effects->particles, spray);
}

void wizard_effects_start(Effects *effects, const World *world)
{
    *effects = (Effects){.particles.rng = {COURSE_SEED},
                         .players = world->players,
                         .banner_ticks = BANNER_TICKS,
                         .camera_row = world->walker.feet};
}

void wizard_effects_tick(Effects *effects, const World *world, Cues *cues)
{
    constexpr int MENACE_PER_HAZARD = 100;
    constexpr int MENACE_RATE = 4;
    constexpr int CAMERA_LAG_TICKS = 8;
    bool alive = world->fate == FATE_ALIVE;
    effects->tick++;
    effects->shake_ticks -= effects->shake_ticks > 0;
    effects->flash_ticks -= effects->flash_ticks > 0;
    effects->banner_ticks -= effects->banner_ticks > 0;
    particles_tick(&effects->particles, world_distance(world) - effects->distance);
    effects->distance = world_distance(world);
    effects->camera_row += (world->walker.feet - effects->camera_row) / CAMERA_LAG_TICKS;

    int menace =
        alive ? wizard_hazards_on_screen(world) * MENACE_PER_HAZARD + wizard_edge_danger(world)
              : OPAQUE;
    effects->menace +=
        clamp_int(min_int(menace, OPAQUE) - effects->menace, -MENACE_RATE, MENACE_RATE);

    answer_events(effects, world, cues);
    trail_embers(effects, world);
    if (alive) {
        sound_alarm(effects, world, cues);
        warn_of_tank(effects, world, cues);
        mark_progress(effects, world, cues);

    } else {
        play_ending(effects, world, cues);
    }
}
