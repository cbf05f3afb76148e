/* What counts as a coin, and what has been refused. */
#include <inttypes.h>

#include "cabinet/operator/pages/indicators.h"
#include "cabinet/operator/pages/learn_chutes.h"
#include "cabinet/operator/pages/pages.h"
#include "cabinet/operator/pages/setting_rows.h"
#include "gfx/theme.h"

static void add_chute(const PageView *view, Rows *rows, const char *label, int chute)
{
    const Source *source = &view->saved->coin_door.chutes[chute].source;
    Row *row = rows_add(rows, label, (Row){.help = "The input that this chute's coins arrive on."});
    if (source->kind == SOURCE_NONE) {
        row_print(row, "Not learnt");
        row->colour = THEME_MUTED;
    } else {
        row_print(row, "%s", indicators_name_source(source).text);
    }
}

static void list(const PageView *view, int, Rows *rows)
{
    rows->long_values = true;
    if (view->facts->controls.coin_door_missing)
        rows_note(rows, THEME_DANGER, "The coin door's encoder is not plugged in.");
    else if (coin_door_has_chutes(&view->saved->coin_door))
        rows_note(rows, THEME_OASIS, "Only these inputs are coins.");
    else
        rows_note(
            rows, THEME_GOLD,
            "Coins count from the devices that were plugged in when the cabinet first charged.");
    rows_action(rows, "Learn the chutes", learn_chutes_open, 0,
                "Asks for a coin in each. Do it again after changing the wiring or the encoder.");
    add_chute(view, rows, "Chute 1", 0);
    add_chute(view, rows, "Chute 2", 1);
    rows_show(rows, "Refused coins",
              "Since the audits were reset. They came from outside the coin door.", "%" PRIu64,
              view->saved->audits.recent[AUDIT_REFUSED_COINS]);
    setting_rows_add(view, SETTING_INDEX(coins.shortest_pulse_ms), rows);
}

const Page page_coin_door = {.title = "Coin door", .list = list};
