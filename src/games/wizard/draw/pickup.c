#include "games/wizard/draw/pickup.h"

#include "games/wizard/draw/sprites.h"
#include "gfx/theme.h"

void wizard_pickup_draw(const View *view)
{
    const Pickup *pickup = &view->world->course.pickup;
    Point centre = rect_centre(view_rect(view, pickup->box));
    if (pickup->taken || centre.x < -16 || centre.x > view->canvas.width + 16)
        return;
    Colour colour = wizard_power_colours[pickup->power];
    centre.y += view_wave(view->tick, 80, 2);
    canvas_disc(view->canvas, centre, 11 + view_wave(view->tick, 40, 1), colour, 56);
    canvas_disc(view->canvas, centre, 8, THEME_NIGHT, 220);
    wizard_draw_ring(view->canvas, centre, 8, colour, OPAQUE);
    sprite_draw(view->canvas, (Point){centre.x - 4, centre.y - 4}, &wizard_powers[pickup->power],
                (SpriteStyle){});
    wizard_draw_glint(view->canvas, view_orbit(centre, view->tick * 900, 8));
}
