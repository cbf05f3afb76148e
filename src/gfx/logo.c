#include "gfx/logo.h"

#include <string.h>

constexpr int EMBLEM_GAP = 5;
constexpr int LINE_PITCH = DISPLAY_HEIGHT + 3;

typedef struct {
    const char *text;
    int length;
} Line;

typedef struct {
    Line lines[2];
    int count;
    Size size; /* at scale 1 */
    int scale;
} Layout;

static Layout lay_out(Line first, Line second, Size room)
{
    Layout layout = {{first, second}, second.length ? 2 : 1, {0}, 0};
    layout.size.width = max_int(1, max_int(lettering_width(first.text, first.length, 1),
                                           lettering_width(second.text, second.length, 1)));
    layout.size.height = DISPLAY_HEIGHT + (layout.count - 1) * LINE_PITCH;
    layout.scale = min_int(LETTERING_MAX_SCALE, min_int(room.width / layout.size.width,
                                                        room.height / layout.size.height));
    return layout;
}

static Layout best_layout(const char *title, Size room)
{
    int length = (int)strlen(title);
    Layout one_line = lay_out((Line){title, length}, (Line){"", 0}, room);
    const char *space = strchr(title, ' ');
    if (!space)
        return one_line;
    int first = (int)(space - title);
    Layout two_lines = lay_out((Line){title, first}, (Line){space + 1, length - first - 1}, room);
    return two_lines.scale > one_line.scale ? two_lines : one_line;
}

void logo_draw(Canvas canvas, Rect box, const char *title, const LogoStyle *style, uint32_t tick)
{
    const Sprite *emblem = style->emblem;
    int emblem_width = emblem ? emblem->width + EMBLEM_GAP : 0;
    Layout layout = best_layout(title, (Size){box.width - emblem_width, box.height});
    if (layout.scale < 1) {
        emblem_width = 0;
        layout = best_layout(title, (Size){box.width, box.height});
    }
    int scale = max_int(1, layout.scale);
    Rect area = rect_centred_in(
        box, (Size){layout.size.width * scale + emblem_width, layout.size.height * scale});
    if (emblem_width)
        sprite_draw(canvas, (Point){area.x, rect_centre(area).y - emblem->height / 2}, emblem,
                    (SpriteStyle){});
    for (int i = 0; i < layout.count; i++) {
        Lettering lettering;
        lettering_set(&lettering, layout.lines[i].text, layout.lines[i].length, scale);
        Point at = {area.x + (area.width + emblem_width - lettering.width) / 2,
                    area.y + i * LINE_PITCH * scale};
        lettering_draw(&lettering, canvas, at, style->bands, tick);
    }
}
