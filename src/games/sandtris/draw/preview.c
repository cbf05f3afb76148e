#include "games/sandtris/draw/preview.h"

#include "games/sandtris/draw/cast.h"
#include "games/sandtris/draw/field.h"
#include "games/sandtris/draw/gate.h"
#include "gfx/theme.h"

static void copy_shrunk(Canvas card, Canvas field, int top, Fixed step)
{
    for (int y = 0; y < card.height; y++) {
        const Colour *from = canvas_row(field, top + fixed_floor(step * y));
        Colour *to = canvas_row(card, y);
#pragma GCC unroll 4
        for (int x = 0; x < card.width; x++)
            to[x] = from[fixed_floor(step * x)];
    }
}

/* Shrinks the field to the card's width, and shows the rows round the top of the sand. */
static void draw_field(const WellView *view, Canvas card)
{
    Fixed step = fixed_from(HEAP_WIDTH) / card.width;
    int rows = fixed_floor(step * (card.height - 1)) + 1;
    int top = clamp_int(view->show->surface - rows * 3 / 4, 0, HEAP_HEIGHT - rows);
    Colour pixels[HEAP_HEIGHT * HEAP_WIDTH];
    Canvas field = {pixels, HEAP_WIDTH, HEAP_HEIGHT, HEAP_WIDTH};
    field_draw(view, field, top);
    field_draw_piece(view, field, top);
    if (card.width < HEAP_WIDTH) {
        copy_shrunk(card, field, top, step);
        return;
    }
    canvas_copy(card, (Point){0, -top}, field);
    particles_draw(&view->show->particles, card, (Point){0, -top});
}

/* The wall over a field that is shorter than the card. In Versus it bears the player's face. */
static void draw_header(const WellView *view, Canvas canvas, Rect header)
{
    gate_draw_wall(canvas, header);
    if (view->well->mode != MODE_VERSUS || header.height < FACE_SIDE + 6)
        return;
    const Character *character = cast_member(view->contest, view->player);
    Rect face = rect_centred_in(header, (Size){FACE_SIDE, FACE_SIDE});
    theme_panel(canvas, rect_inset(face, -2), character->colour);
    cast_draw_face(canvas, (Point){face.x, face.y}, character, (SpriteStyle){});
}

void sandtris_draw_preview(const SandtrisState *game, Canvas canvas, const GameLook *look)
{
    int wells = contest_well_count(&game->contest);
    int divide = wells == 1 ? 0 : PILLAR_WIDTH / 2;
    int width = min_int(HEAP_WIDTH, (canvas.width - divide) / wells);
    int height = min_int(canvas.height, width * HEAP_HEIGHT / HEAP_WIDTH);
    int left = (canvas.width - wells * width - divide) / 2;
    int right = left + wells * width + divide;
    gate_draw_wall(canvas, (Rect){0, 0, left, canvas.height});
    gate_draw_wall(canvas, (Rect){left + width, 0, divide, canvas.height});
    gate_draw_wall(canvas, (Rect){right, 0, canvas.width - right, canvas.height});
    for (int player = 0; player < wells; player++) {
        WellView view = well_view(game, player, look);
        Rect card = {left + player * (width + divide), canvas.height - height, width, height};
        draw_header(&view, canvas, (Rect){card.x, 0, width, card.y});
        draw_field(&view, canvas_part(canvas, card));
    }
}
