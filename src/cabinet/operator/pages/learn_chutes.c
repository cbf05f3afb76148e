#include "cabinet/operator/pages/learn_chutes.h"

#include "cabinet/operator/page_frame.h"
#include "cabinet/operator/pages/indicators.h"
#include "cabinet/sounds.h"

/* An acceptor may send a train of pulses for one coin, with gaps shorter than this. */
constexpr int QUIET_TICKS = TICKS_PER_SECOND;
constexpr int BLOCK_HEIGHT = 96;

typedef struct {
    CoinChute shortcut; /* what Start 1 with button 1 sends, if that is not a player's input */
    bool shortcut_tried;
    int released_ticks; /* since its buttons came up */
    CoinChute chutes[COIN_CHUTES];
    int chute;      /* the one that is asked for */
    int wait_ticks; /* since the last answer, or the last pulse of it */
} ChuteLearner;

static const RawChange *find_closure(const Panel *panel)
{
    for (int i = 0; i < panel->raw_count; i++) {
        if (panel->raw[i].value && panel->raw[i].source.kind != SOURCE_ROLL)
            return &panel->raw[i];
    }
    return nullptr;
}

static bool is_same_input(const CoinChute *chute, const RawChange *change)
{
    return source_equal(&chute->source, &change->source) &&
           device_model_equal(chute->model, change->model);
}

/* Button A does not skip, so that an acceptor wired to it is told apart from a wish to skip. */
static bool asks_to_skip(const PageView *view, const Gesture *gesture)
{
    if (view->menu->navigation.any_button)
        return gesture->tapped;
    return gesture->back || gesture->tapped || view->panel->presses[CONTROL_SERVICE] ||
           view->panel->presses[CONTROL_TEST];
}

static void leave(PageContext *context)
{
    const ChuteLearner *learner = PAGE_STATE(ChuteLearner, context);
    context->menu->navigation.ignore_ticks = TICKS_PER_SECOND / 2;
    if (!learner->chute) {
        menu_close(context);
        menu_refuse(context, "No chute was learnt. Coins count as they did.");
        return;
    }
    coin_door_learn(&context->saved->coin_door, learner->chutes,
                    &context->view->facts->controls.attached);
    menu_finish(context, learner->chute == COIN_CHUTES
                             ? "Both chutes are learnt. Nothing else is a coin now."
                             : "One coin input is learnt. Nothing else is a coin now.");
}

/* Gives the reason why that input cannot be a chute, or nullptr. */
static const char *objection(const PageView *view, const RawChange *change)
{
    if (change->is_players)
        return "Players can press that input. Wire the acceptor to Coin 2, or to button 9 on a "
               "joystick board.";
    if (is_same_input(&PAGE_STATE(const ChuteLearner, view)->shortcut, change))
        return "Start 1 with button 1 sends that input too. Wire the acceptor to Coin 2.";
    if (view->panel->refused[CONTROL_SERVICE] || view->panel->refused[CONTROL_TEST])
        return "That is a service or test key, not a coin.";
    return nullptr;
}

static void take_closure(PageContext *context, const RawChange *change)
{
    ChuteLearner *learner = PAGE_STATE(ChuteLearner, context);
    const char *reason = objection(context->view, change);
    bool repeats = is_same_input(&learner->chutes[0], change);
    bool same_coin = learner->wait_ticks < QUIET_TICKS;
    learner->wait_ticks = 0;
    if (reason) {
        menu_refuse(context, reason);
    } else if (!repeats) {
        learner->chutes[learner->chute++] = (CoinChute){change->source, change->model};
        context->menu->notice_ticks = 0;
        menu_sound(context, &sound_confirm);
    }
    if (learner->chute == COIN_CHUTES || (repeats && !same_coin))
        leave(context);
}

static void tick_chutes(PageContext *context, const Gesture *gesture)
{
    ChuteLearner *learner = PAGE_STATE(ChuteLearner, context);
    const RawChange *change = find_closure(context->view->panel);
    if (asks_to_skip(context->view, gesture) || ++learner->wait_ticks >= LEARN_CHUTES_WAIT_TICKS)
        leave(context);
    else if (change)
        take_closure(context, change);
}

static void draw_prompt(const PageView *view, Canvas canvas, const char *verb, const char *name,
                        const char *help)
{
    const ChuteLearner *learner = PAGE_STATE(const ChuteLearner, view);
    int left = LEARN_CHUTES_WAIT_TICKS - learner->wait_ticks;
    ShortText hint = short_text("%s, or wait %d s",
                                view->menu->navigation.method == METHOD_FINGER ? "Skip: tap"
                                                                               : "Skip: B, SERVICE",
                                ticks_to_seconds(left));
    page_frame_draw(view, canvas, canvas.height, help, hint.text);

    Rect body = page_frame_layout(view).body;
    Rect block = rect_centred_in(body, (Size){body.width, BLOCK_HEIGHT});
    int middle = rect_centre(block).x;
    text_draw(canvas, (Point){middle, block.y}, text_small(THEME_TEXT, ALIGN_CENTRE), verb);
    text_draw(canvas, (Point){middle, block.y + 14}, text_heading(FONT_DISPLAY, THEME_GOLD, 2),
              name);
    Indicators indicators = {};
    for (int chute = 0; chute < learner->chute; chute++)
        indicators.controls[CONTROL_COIN1 + chute] = THEME_OASIS;
    indicators_draw_door(canvas, (Rect){block.x, block.y + 54, block.width, 0}, &indicators);
    theme_meter(canvas, (Rect){middle - INDICATORS_WIDTH / 2, block.y + 86, INDICATORS_WIDTH, 7},
                left, LEARN_CHUTES_WAIT_TICKS, THEME_EMBER);
}

static void draw_chutes(const PageView *view, Canvas canvas)
{
    bool first = PAGE_STATE(const ChuteLearner, view)->chute == 0;
    draw_prompt(
        view, canvas, "Drop a coin in", first ? "CHUTE 1" : "CHUTE 2",
        first ? "The cabinet learns which input each chute is. Nothing else will be a coin."
              : "Skip this only if there is no second chute, since its coins would not count.");
}

static const Page page_chutes = {.title = "Learn the chutes",
                                 .tick = tick_chutes,
                                 .draw = draw_chutes,
                                 .watches_switches = true};

/* With the shortcut turned off on the board, the two buttons arrive as themselves. */
static void watch_shortcut(ChuteLearner *learner, const Panel *panel)
{
    const RawChange *change = find_closure(panel);
    if (change && !change->is_players)
        learner->shortcut = (CoinChute){change->source, change->model};
    learner->shortcut_tried |= learner->shortcut.source.kind != SOURCE_NONE ||
                               (panel->held[CONTROL_P1_START] && panel->held[CONTROL_P1_A]);
}

static void tick_shortcut(PageContext *context, const Gesture *gesture)
{
    ChuteLearner *learner = PAGE_STATE(ChuteLearner, context);
    if (asks_to_skip(context->view, gesture) || ++learner->wait_ticks >= LEARN_CHUTES_WAIT_TICKS) {
        leave(context);
        return;
    }
    watch_shortcut(learner, context->view->panel);
    /* A coin counts when its key comes up, so this page stays until then to refuse it. */
    bool released = learner->shortcut_tried && !held_inputs_keys(&context->menu->held);
    learner->released_ticks = released ? learner->released_ticks + 1 : 0;
    if (learner->released_ticks < QUIET_TICKS / 2)
        return;
    CoinChute shortcut = learner->shortcut;
    menu_open_at(context, context->menu->depth, &page_chutes, 0);
    PAGE_STATE(ChuteLearner, context)->shortcut = shortcut;
}

static void draw_shortcut(const PageView *view, Canvas canvas)
{
    draw_prompt(view, canvas, "Hold Start 1, and press", "BUTTON 1",
                "On this board those two may send a coin. The cabinet will learn to refuse it.");
}

static const Page page_shortcut = {.title = "Check the panel",
                                   .tick = tick_shortcut,
                                   .draw = draw_shortcut,
                                   .watches_switches = true,
                                   .refuses_coins = true};

void learn_chutes_open(PageContext *context, int)
{
    menu_open(context,
              context->view->facts->controls.has_coin_shortcut ? &page_shortcut : &page_chutes, 0);
}
