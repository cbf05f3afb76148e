#include <string.h>

#include "cabinet/settings.h"
#include "cabinet/takings.h"

#define CHOICES(function, ...)                                                                     \
    static const char *function(int index)                                                         \
    {                                                                                              \
        static const char *const names[] = {__VA_ARGS__};                                          \
        return index < COUNT_OF(names) ? names[index] : nullptr;                                   \
    }

CHOICES(difficulties, "easy", "normal", "hard")
CHOICES(attract_sounds, "off", "occasional", "always")
CHOICES(scalings, "fit", "integer", "stretch")
CHOICES(aspects, "auto", "4:3", "16:9", "square-pixels")

const char *setting_difficulty_name(int difficulty)
{
    return difficulties(difficulty);
}

#define ROW(name, field, kind, label_text, help_text)                                              \
    .path = (name), .type = (kind), .offset = offsetof(Settings, field),                           \
    .size = sizeof((Settings *)nullptr)->field, .label = (label_text), .help = (help_text)
#define FLAG(field, on, label, help)                                                               \
    {ROW(#field, field, SETTING_FLAG, label, help), .max = 1, .initial = (on)}
#define NUMBER_AT(name, field, low, high, value, label, help)                                      \
    {ROW(name, field, SETTING_NUMBER, label, help), .min = (low), .max = (high), .initial = (value)}
#define NUMBER(field, ...) NUMBER_AT(#field, field, __VA_ARGS__)
#define CHOICE(field, names, value, label, help)                                                   \
    {ROW(#field, field, SETTING_CHOICE, label, help), .choice = (names), .initial = (value)}
#define TEXT_AT(name, field, letters, label, help)                                                 \
    {ROW(name, field, SETTING_TEXT, label, help), .max = (letters)}
#define TEXT(field, ...) TEXT_AT(#field, field, __VA_ARGS__)
#define TOUCH_EDGE(edge, value, label)                                                             \
    NUMBER(touch.edge, MIN_TOUCH_EDGE, MAX_TOUCH_EDGE, value, label,                               \
           "What the touch screen reads at that edge, in thousandths of its range.")
#define HOURS(kind, day, index, value, label, help)                                                \
    {ROW("hours." #kind "_" #day, hours.kind[index], SETTING_HOURS, label, help),                  \
     .initial = (value)}
#define WEEK(kind, ...)                                                                            \
    HOURS(kind, monday, 0, __VA_ARGS__), HOURS(kind, tuesday, 1, __VA_ARGS__),                     \
        HOURS(kind, wednesday, 2, __VA_ARGS__), HOURS(kind, thursday, 3, __VA_ARGS__),             \
        HOURS(kind, friday, 4, __VA_ARGS__), HOURS(kind, saturday, 5, __VA_ARGS__),                \
        HOURS(kind, sunday, 6, __VA_ARGS__)
#define BINDING_AT(name, field, label, help)                                                       \
    {ROW("bindings." name, bindings.field, SETTING_BINDING, label, help)}
#define BINDING(name, control, label)                                                              \
    BINDING_AT(name, controls[control], label, "The key, button or axis for " label ".")
#define PLAYER_BINDINGS(n)                                                                         \
    BINDING("p" #n "_start", CONTROL_P##n##_START, "P" #n " start"),                               \
        BINDING("p" #n "_up", CONTROL_P##n##_UP, "P" #n " up"),                                    \
        BINDING("p" #n "_down", CONTROL_P##n##_DOWN, "P" #n " down"),                              \
        BINDING("p" #n "_left", CONTROL_P##n##_LEFT, "P" #n " left"),                              \
        BINDING("p" #n "_right", CONTROL_P##n##_RIGHT, "P" #n " right"),                           \
        BINDING("p" #n "_a", CONTROL_P##n##_A, "P" #n " button A"),                                \
        BINDING("p" #n "_b", CONTROL_P##n##_B, "P" #n " button B"),                                \
        BINDING_AT("p" #n "_roll_right", roll_right[(n) - 1], "P" #n " roll right",                \
                   "What the ball sends when rolled right."),                                      \
        BINDING_AT("p" #n "_roll_down", roll_down[(n) - 1], "P" #n " roll down",                   \
                   "What the ball sends when rolled down.")

static const Setting own_settings[] = {
    {ROW("cabinet.games", cabinet.games, SETTING_LIST, "Games",
         "The games on offer. With only one, Start goes straight in."),
     .choice = game_name},
    CHOICE(cabinet.difficulty, difficulties, DIFFICULTY_NORMAL, "Difficulty",
           "Each difficulty has its own score tables."),
    NUMBER(cabinet.safe_seconds, 0, MAX_SAFE_SECONDS, 45, "Safe start",
           "For this many seconds a new game cannot be lost. 0 turns that off."),
    FLAG(cabinet.initials, true, "Initials",
         "Players with a top-ten score may enter their initials."),
    TEXT(cabinet.venue, 24, "Venue", "Shown on the title, the score tables and the result card."),
    TEXT(cabinet.blocked_initials, 60, "Blocked initials",
         "Initials to refuse besides the built-in rude ones, with spaces between."),

    FLAG(coins.free_play, true, "Free play",
         "Games cost nothing, and any action button starts one."),
    NUMBER_AT("coins.chute1_value", coins.pulse_value[0], 1, 100, 1, "Chute 1 value",
              "How many pulses each pulse from chute 1 counts as."),
    NUMBER_AT("coins.chute2_value", coins.pulse_value[1], 1, 100, 1, "Chute 2 value",
              "How many pulses each pulse from chute 2 counts as."),
    NUMBER(coins.pulses_per_credit, 1, 100, 1, "Pulses a credit",
           "The price of a credit. A game costs each player one credit."),
    NUMBER(coins.bonus_every, 0, 20, 0, "Bonus every",
           "One extra credit for this many bought before a game. 0 gives none."),
    TEXT(coins.price, 24, "Price text",
         "The price as players see it. Left empty, it is worded for you."),
    TEXT(coins.currency, CURRENCY_LETTERS, "Currency",
         "A sign or code, such as $ or CHF. Left empty, prices are given in coins."),
    NUMBER(coins.unit_value, 0, 100000, 0, "Unit value",
           "What a chute value of 1 is worth, in pence or cents. 0 keeps to coins."),
    NUMBER(coins.shortest_pulse_ms, 0, 100, 10, "Shortest pulse",
           "A coin switch closed for fewer milliseconds than this is interference."),

    CHOICE(attract.sound, attract_sounds, ATTRACT_SOUND_OCCASIONAL, "Attract sound",
           "Occasional plays one attract loop in four."),
    NUMBER(attract.volume, 0, 100, 70, "Attract volume",
           "Of attract sound, as a percentage of the main volume."),
    NUMBER(attract.idle_minutes, 0, 600, 0, "Screen off after",
           "Idle minutes until the screen turns off. 0 keeps it on."),
    TEXT(attract.message, 60, "Message", "Shown on the title screen."),

    {ROW("display.rotation", display.rotation, SETTING_NUMBER, "Rotation",
         "Degrees clockwise, on top of any turn that the screen itself reports."),
     .max = 270, .step = 90},
    CHOICE(display.scaling, scalings, SCALING_FIT, "Scaling",
           "Fit keeps the shape, integer keeps pixels even, stretch fills the screen."),
    FLAG(display.mirror, false, "Mirror", "Swaps left and right, for a screen seen in a mirror."),
    NUMBER(display.overscan, 0, 15, 0, "Overscan",
           "Percentage left black at each edge, for a TV that hides its edges."),
    FLAG(display.scanlines, false, "Scanlines",
         "Dark lines between the rows of pixels, as on a tube."),
    CHOICE(display.aspect, aspects, ASPECT_AUTO, "Screen shape",
           "The real shape of the screen, if the picture looks squashed."),
    TEXT(display.connector, 32, "Connector",
         "The output to use, such as HDMI-A-1. Left empty, it is chosen for you."),
    TEXT(display.mode, 32, "Mode",
         "Such as 1280x720 or 1280x720@60. Left empty, it is chosen for you."),
    FLAG(display.frame_delay, true, "Frame delay",
         "Cuts lag by reading the controls as late as is safe."),
    FLAG(display.hardware_scaling, false, "Hardware scaling",
         "Lets the display hardware enlarge the picture. Untried on a real Pi."),
    FLAG(display.patterns, false, "Colour patterns",
         "Gives each colour of sand a pattern, for colour-blind players."),
    FLAG(display.shake, true, "Shake", "The picture shakes on impacts."),
    FLAG(display.flash, true, "Flash", "Clears and hits flash."),

    NUMBER(audio.volume, 0, 100, 80, "Volume", "Of all sound."),
    NUMBER(audio.music_volume, 0, 100, 80, "Music volume",
           "Of the music, as a percentage of the main volume."),
    TEXT(audio.card, 60, "Sound card",
         "The id of the card to use. Left empty, it is chosen for you."),

    NUMBER(trackball.speed, 5, 400, 50, "Trackball speed",
           "Hundredths of a cell moved for each count."),
    FLAG(trackball.reverse_x, false, "Reverse across", "Swaps the trackball's left and right."),
    FLAG(trackball.reverse_y, false, "Reverse up-down", "Swaps the trackball's up and down."),

    {ROW("controls.ignore", controls.ignore, SETTING_DEVICES, "Ignore",
         "Devices to leave wholly alone, each as vendor:product.")},

    FLAG(touch.swap_axes, false, "Swap axes", "For a touch screen whose X runs down the screen."),
    TOUCH_EDGE(left, 0, "Left edge"),
    TOUCH_EDGE(right, TOUCH_EDGE_SCALE, "Right edge"),
    TOUCH_EDGE(top, 0, "Top edge"),
    TOUCH_EDGE(bottom, TOUCH_EDGE_SCALE, "Bottom edge"),

    TEXT(clock.zone, 40, "Time zone", "Such as Europe/London. Left empty, it is the system's."),

    WEEK(open, HOURS_ALL_DAY, "Open", "When the cabinet is open on that day."),
    WEEK(quiet, HOURS_NEVER, "Quiet", "When it keeps quiet on that day."),
    NUMBER(hours.quiet_volume, 0, 100, 50, "Quiet volume",
           "Of games in quiet hours, as a percentage of the main volume."),

    BINDING("coin1", CONTROL_COIN1, "Coin 1"),
    BINDING("coin2", CONTROL_COIN2, "Coin 2"),
    BINDING("service", CONTROL_SERVICE, "Service"),
    BINDING("test", CONTROL_TEST, "Test"),
    PLAYER_BINDINGS(1),
    PLAYER_BINDINGS(2),

    TEXT_AT("leds.p1_start", leds.start[0], 60, "P1 start lamp",
            "The name in /sys/class/leds of player 1's start lamp."),
    TEXT_AT("leds.p2_start", leds.start[1], 60, "P2 start lamp",
            "The name in /sys/class/leds of player 2's start lamp."),
    TEXT(leds.coin_meter, 60, "Coin meter",
         "The name in /sys/class/leds of the coin meter's output."),

    FLAG(operator.hold_to_enter, true, "Hold to enter",
         "Holding two buttons for five seconds leads to the operator menu."),
    FLAG(operator.clear_pin, false, "Clear the PIN",
         "Clears a forgotten PIN. Turn it off again before setting a new one."),
};

static_assert(COUNT_OF(own_settings) + MAX_GAMES * MAX_GAME_OPTIONS <= MAX_SETTINGS);

/* The games' options come straight after cabinet.games and cabinet.difficulty. */
constexpr int FIRST_GAME_OPTION = 2;

int setting_count()
{
    int count = COUNT_OF(own_settings);
    for (int game = 0; game < game_count; game++)
        count += game_option_count(game);
    return count;
}

const Setting *setting_at(int index)
{
    for (int game = 0; game < game_count && index >= FIRST_GAME_OPTION; game++) {
        if (index - FIRST_GAME_OPTION < game_option_count(game))
            return &games[game]->options[index - FIRST_GAME_OPTION];
        index -= game_option_count(game);
    }
    return &own_settings[index];
}

int setting_index_of_offset(size_t offset)
{
    int own = 0;
    while (own_settings[own].offset != offset)
        own++;
    return own < FIRST_GAME_OPTION ? own : own + setting_count() - COUNT_OF(own_settings);
}

const Setting *setting_named(const char *path)
{
    for (int i = 0; i < COUNT_OF(own_settings); i++) {
        if (strcasecmp(own_settings[i].path, path) == 0)
            return &own_settings[i];
    }
    for (int game = 0; game < game_count; game++) {
        for (int i = 0; i < game_option_count(game); i++) {
            if (strcasecmp(games[game]->options[i].path, path) == 0)
                return &games[game]->options[i];
        }
    }
    return nullptr;
}

int setting_index(const Setting *setting)
{
    if (setting->offset)
        return setting_index_of_offset(setting->offset);
    int index = 0;
    while (setting_at(index) != setting)
        index++;
    return index;
}
