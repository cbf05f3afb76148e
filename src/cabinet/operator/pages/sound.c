/* The list of sound cards, and the test of the speakers. */
#include <string.h>

#include "cabinet/operator/pages/pages.h"
#include "cabinet/operator/pages/settings_change.h"
#include "gfx/theme.h"

/* A card takes a moment to open, so the chimes wait for it. */
constexpr int CARD_TEST_TICKS = 100;
constexpr int LEFT_CHIME_TICK = 40;
constexpr int RIGHT_CHIME_TICK = 1;
constexpr int AUTOMATIC = -1;

static const Effect chime = {{
    {.wave = WAVE_TRIANGLE, .note = 69, .attack_ms = 10, .length_ms = 550, .level = 70},
    {.wave = WAVE_SINE, .note = 81, .attack_ms = 10, .length_ms = 350, .level = 30},
}};

/* The right is a fifth higher, so that crossed wires can be heard with one's back turned. */
static void play_chime(PageContext *context, int pan)
{
    cues_add(&context->requests->cues,
             (Cue){.effect = &chime, .transpose = pan > 0 ? 7 : 0, .pan = pan});
}

static void note_output(const PageView *view, Rows *rows)
{
    const SoundFacts *sound = &view->facts->sound;
    if (!sound->in_use[0])
        rows_note(rows, THEME_DANGER, "No sound card is in use. The System test may say why.");
    else if (!view->settings->audio.volume)
        rows_note(rows, THEME_DANGER, "The volume is set to 0.");
    else
        rows_note(rows, THEME_OASIS, "Playing through %s.", sound->in_use);
}

static void list_speakers(const PageView *view, int, Rows *rows)
{
    note_output(view, rows);
    rows_action(rows, "Left", play_chime, PAN_LEFT, "A low chime, from the left speaker alone.");
    rows_action(rows, "Right", play_chime, PAN_RIGHT,
                "A high chime, from the right speaker alone.");
    rows_action(rows, "Both", play_chime, 0, "A low chime, from both speakers.");
}

const Page page_speakers = {.title = "Speakers", .list = list_speakers};

static const char *card_id(const PageView *view, int card)
{
    return card == AUTOMATIC ? "" : view->facts->sound.cards[card].id;
}

static const char *card_name(const PageView *view, int card)
{
    return card == AUTOMATIC ? "Automatic" : view->facts->sound.cards[card].name;
}

static bool is_chosen(const PageView *view, int card)
{
    return strcmp(card_id(view, card), view->settings->audio.card) == 0;
}

const char *page_sound_cards_choice(const PageView *view)
{
    for (int card = AUTOMATIC; card < view->facts->sound.card_count; card++) {
        if (is_chosen(view, card))
            return card_name(view, card);
    }
    return view->settings->audio.card;
}

static void choose_card(PageContext *context, int card)
{
    settings_change_text(context, SETTING_INDEX(audio.card), card_id(context->view, card));
    *PAGE_STATE(int, context) = CARD_TEST_TICKS;
}

/* The page's state is the time left of the chimes that try a card. */
static void tick_cards(PageContext *context, const Gesture *)
{
    int *ticks = PAGE_STATE(int, context);
    if (*ticks == LEFT_CHIME_TICK || *ticks == RIGHT_CHIME_TICK)
        play_chime(context, *ticks == LEFT_CHIME_TICK ? PAN_LEFT : PAN_RIGHT);
    *ticks -= *ticks > 0;
}

static void list_cards(const PageView *view, int, Rows *rows)
{
    note_output(view, rows);
    for (int card = AUTOMATIC; card < view->facts->sound.card_count; card++) {
        Row *row = rows_add(
            rows, card_name(view, card),
            (Row){.choose = choose_card,
                  .argument = card,
                  .colour = THEME_OASIS,
                  .help =
                      card == AUTOMATIC
                          ? "A USB or I2S card if there is one, else the HDMI port in use, else "
                            "the jack."
                          : "Uses this card, and plays a chime on its left and then its right."});
        if (is_chosen(view, card))
            row_print(row, "Chosen");
    }
}

const Page page_sound_cards = {.title = "Sound card", .tick = tick_cards, .list = list_cards};
