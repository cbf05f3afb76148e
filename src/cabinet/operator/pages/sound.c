/* The list of sound cards, and the test of the speakers. */
#include <string.h>

#include "cabinet/cabinet.h"
#include "cabinet/operator/pages/pages.h"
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
static void play_chime(Cabinet *cabinet, int pan)
{
    cues_add(&cabinet->requests.cues,
             (Cue){.effect = &chime, .transpose = pan > 0 ? 7 : 0, .pan = pan});
}

static void note_output(const Cabinet *cabinet, Rows *rows)
{
    const SoundFacts *sound = &cabinet->facts.sound;
    if (!sound->in_use[0])
        rows_note(rows, THEME_DANGER, "No sound card is in use. The System test may say why.");
    else if (!cabinet_settings(cabinet)->audio.volume)
        rows_note(rows, THEME_DANGER, "The volume is set to 0.");
    else
        rows_note(rows, THEME_OASIS, "Playing through %s.", sound->in_use);
}

static void list_speakers(const Cabinet *cabinet, int, Rows *rows)
{
    note_output(cabinet, rows);
    rows_add(rows, "Left",
             (Row){.choose = play_chime,
                   .topic = PAN_LEFT,
                   .help = "A low chime, from the left speaker alone."});
    rows_add(rows, "Right",
             (Row){.choose = play_chime,
                   .topic = PAN_RIGHT,
                   .help = "A high chime, from the right speaker alone."});
    rows_add(rows, "Both", (Row){.choose = play_chime, .help = "A low chime, from both speakers."});
}

const Page page_speakers = {.title = "Speakers", .list = list_speakers};

static const char *card_id(const Cabinet *cabinet, int card)
{
    return card == AUTOMATIC ? "" : cabinet->facts.sound.cards[card].id;
}

static const char *card_name(const Cabinet *cabinet, int card)
{
    return card == AUTOMATIC ? "Automatic" : cabinet->facts.sound.cards[card].name;
}

static bool is_chosen(const Cabinet *cabinet, int card)
{
    return strcmp(card_id(cabinet, card), cabinet_settings(cabinet)->audio.card) == 0;
}

const char *page_sound_cards_choice(const Cabinet *cabinet)
{
    for (int card = AUTOMATIC; card < cabinet->facts.sound.card_count; card++) {
        if (is_chosen(cabinet, card))
            return card_name(cabinet, card);
    }
    return cabinet_settings(cabinet)->audio.card;
}

static void choose_card(Cabinet *cabinet, int card)
{
    proposal_set_text(cabinet, setting_named("audio.card"), card_id(cabinet, card));
    cabinet->staff.card_test_ticks = CARD_TEST_TICKS;
}

static void enter_cards(Cabinet *cabinet, int)
{
    cabinet->staff.card_test_ticks = 0;
}

static void tick_cards(Cabinet *cabinet, const Gesture *)
{
    int *ticks = &cabinet->staff.card_test_ticks;
    if (*ticks == LEFT_CHIME_TICK || *ticks == RIGHT_CHIME_TICK)
        play_chime(cabinet, *ticks == LEFT_CHIME_TICK ? PAN_LEFT : PAN_RIGHT);
    *ticks -= *ticks > 0;
}

static void list_cards(const Cabinet *cabinet, int, Rows *rows)
{
    note_output(cabinet, rows);
    for (int card = AUTOMATIC; card < cabinet->facts.sound.card_count; card++) {
        Row *row = rows_add(
            rows, card_name(cabinet, card),
            (Row){.choose = choose_card,
                  .topic = card,
                  .colour = THEME_OASIS,
                  .help =
                      card == AUTOMATIC
                          ? "A USB or I2S card if there is one, else the HDMI port in use, else "
                            "the jack."
                          : "Uses this card, and plays a chime on its left and then its right."});
        if (is_chosen(cabinet, card))
            row_print(row, "Chosen");
    }
}

const Page page_sound_cards = {
    .title = "Sound card", .enter = enter_cards, .tick = tick_cards, .list = list_cards};
