/*
 * Calibrating a touch screen. The page has no buttons and reads only uncalibrated touches, so it
 * works however wrong the screen is. A last target in the middle proves the result.
 */

#include "cabinet/operator/pages/pages.h"
#include "cabinet/operator/pages/settings_change.h"
#include "cabinet/sounds.h"

constexpr int GIVE_UP_TICKS = 20 * TICKS_PER_SECOND;
constexpr int NEAR_ENOUGH_PIXELS = 24;
constexpr int TARGET_RADIUS = 9;

typedef struct {
    Point readings[TOUCH_TARGETS];
    int target;    /* TOUCH_TARGETS for the one in the middle */
    bool touching; /* false for the finger that was held to open the page */
    bool missed;
    int wait_ticks;
    TouchCalibration solved;
} Calibration;

static Point target_at(Size canvas, int target)
{
    return target < TOUCH_TARGETS ? touch_calibration_target(canvas, target)
                                  : (Point){canvas.width / 2, canvas.height / 2};
}

static bool proves(const PageView *view, const TouchCalibration *solved)
{
    Point at = page_calibrate_locate(view, solved);
    Point middle = target_at(view->canvas, TOUCH_TARGETS);
    return max_int(abs(at.x - middle.x), abs(at.y - middle.y)) <= NEAR_ENOUGH_PIXELS;
}

Point page_calibrate_locate(const PageView *view, const TouchCalibration *calibration)
{
    Point touch = touch_calibration_apply(calibration, view->panel->pointer.uncalibrated);
    return touch_on_canvas(&view->facts->display.viewport, view->canvas, touch);
}

void page_calibrate_keep(PageContext *context)
{
    Navigation *navigation = &context->menu->navigation;
    SettingsChange change = {.wanted = *context->view->settings,
                             .notice = "The touch screen is calibrated."};
    change.wanted.touch = navigation->trial_calibration;
    navigation->has_trial_calibration = false;
    settings_change_make(context, &change);
}

/* Anybody can calibrate at the PIN screen, so there the result is kept only with the PIN. */
static void finish(PageContext *context, const TouchCalibration *solved)
{
    context->menu->navigation.trial_calibration = *solved;
    context->menu->navigation.has_trial_calibration = true;
    menu_close(context);
    if (context->view->screen == SCREEN_OPERATOR)
        page_calibrate_keep(context);
    else
        menu_announce(context, "Enter the PIN to keep this calibration.");
}

/* Notes the touch, and returns false if the touches so far cannot have been on the targets. */
static bool take_reading(const PageView *view, Calibration *calibration)
{
    const Viewport *viewport = &view->facts->display.viewport;
    if (!viewport->pixels.width)
        return false;
    if (calibration->target == TOUCH_TARGETS)
        return proves(view, &calibration->solved);
    calibration->readings[calibration->target] = view->panel->pointer.uncalibrated;
    return calibration->target < TOUCH_TARGETS - 1 ||
           touch_calibration_solve(&calibration->solved, viewport, view->canvas,
                                   calibration->readings);
}

static void take_touch(PageContext *context, Calibration *calibration)
{
    calibration->missed = !take_reading(context->view, calibration);
    calibration->target = calibration->missed ? 0 : calibration->target + 1;
    calibration->touching = false;
    calibration->wait_ticks = 0;
    if (calibration->target > TOUCH_TARGETS)
        finish(context, &calibration->solved);
    else
        menu_sound(context, calibration->missed ? &sound_refuse : &sound_count);
}

static void tick(PageContext *context, const Gesture *gesture)
{
    Calibration *calibration = PAGE_STATE(Calibration, context);
    const Pointer *pointer = &context->view->panel->pointer;
    context->menu->idle_ticks = 0;
    calibration->touching |= pointer->touched;
    if (gesture->choose || gesture->back || ++calibration->wait_ticks >= GIVE_UP_TICKS) {
        menu_close(context);
        menu_refuse(context, "The touch screen is left as it was.");
    } else if (calibration->touching && !pointer->down) {
        take_touch(context, calibration);
    }
}

static void draw_target(Canvas canvas, Point at, int ticks)
{
    Colour colour = colour_mix(THEME_GOLD, THEME_EMBER, theme_pulse((uint32_t)ticks, 50));
    canvas_disc(canvas, at, TARGET_RADIUS, colour, OPAQUE);
    canvas_disc(canvas, at, TARGET_RADIUS - 2, THEME_INK, OPAQUE);
    canvas_fill(canvas, (Rect){at.x - 2 * TARGET_RADIUS, at.y, 4 * TARGET_RADIUS + 1, 1},
                THEME_TEXT);
    canvas_fill(canvas, (Rect){at.x, at.y - 2 * TARGET_RADIUS, 1, 4 * TARGET_RADIUS + 1},
                THEME_TEXT);
}

static void draw(const PageView *view, Canvas canvas)
{
    const Calibration *calibration = PAGE_STATE(const Calibration, view);
    int middle = canvas.width / 2;
    TextStyle small = text_small(calibration->missed ? THEME_DANGER : THEME_TEXT, ALIGN_CENTRE);
    canvas_fill(canvas, canvas_bounds(canvas), THEME_INK);
    text_print(canvas, (Point){middle, canvas.height / 4}, text_large(THEME_SAND, ALIGN_CENTRE),
               "Target %d of %d", calibration->target + 1, TOUCH_TARGETS + 1);
    text_draw(canvas, (Point){middle, canvas.height / 4 + DISPLAY_LINE}, small,
              calibration->missed ? "That did not fit. Start again."
                                  : "Touch its centre, and let go.");
    small.colour = THEME_MUTED;
    text_print(canvas, (Point){middle, canvas.height * 2 / 3}, small, "Gives up in %d s",
               ticks_to_seconds(GIVE_UP_TICKS - calibration->wait_ticks));
    draw_target(canvas, target_at(view->canvas, calibration->target), MENU_TOP(view)->ticks);
}

const Page page_calibrate = {.title = "Calibrate touch",
                             .tick = tick,
                             .draw = draw,
                             .watches_switches = true,
                             .ignores_back_arrow = true};
