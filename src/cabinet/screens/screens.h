/* All of the screens that players see, behind one set of calls for the cabinet. */
#pragma once

#include "cabinet/screens/attract.h"
#include "cabinet/screens/initials.h"
#include "cabinet/screens/play.h"
#include "cabinet/screens/select.h"

/* The screens' own states. It starts zeroed. */
typedef struct {
    Attract attract;
    Select select;
    Play play;
    MashGuard game_over;
    Initials initials;
} Screens;

/* Each takes any screen but the operator's two. */
const char *screens_name(ScreenId screen);
void screens_enter(Screens *screens, ScreenId screen, ScreenContext *context);
void screens_tick(Screens *screens, ScreenId screen, ScreenContext *context);
Size screens_canvas_size(const Screens *screens, ScreenId screen, const ScreenView *view);
void screens_draw(const Screens *screens, ScreenId screen, const ScreenView *view, Canvas canvas);
Hash screens_hash(const Screens *screens, ScreenId screen, Hash hash);
