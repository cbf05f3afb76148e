#include "games/sandtris/draw/scene.h"

#include "games/sandtris/draw/characters.h"
#include "games/sandtris/draw/layers.h"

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
    Fixed step = fixed_from(GRID_WIDTH) / card.width;
    int rows = fixed_floor(step * (card.height - 1)) + 1;
    int top = clamp_int(view->feedback->surface - rows * 3 / 4, 0, GRID_HEIGHT - rows);
    Colour pixels[GRID_HEIGHT * GRID_WIDTH];
    Canvas field = {pixels, GRID_WIDTH, GRID_HEIGHT, GRID_WIDTH};
    sandtris_field_draw(view, field, top);
    sandtris_field_draw_piece(view, field, top);
    if (card.width < GRID_WIDTH) {
        copy_shrunk(card, field, top, step);
        return;
    }
    canvas_copy(card, (Point){0, -top}, field);
    particles_draw(&view->feedback->particles, card, (Point){0, -top});
}

/* Draws the wall over a field that is shorter than its card, with the player's face in Versus. */
static void draw_header(const WellView *view, Canvas canvas, Rect header)
{
    sandtris_gate_draw_wall(canvas, header);
    if (view->well->mode != MODE_VERSUS || header.height < FACE_SIDE + 6)
        return;
    const Character *character = sandtris_character(view->match, view->player);
    Rect face = rect_centred_in(header, (Size){FACE_SIDE, FACE_SIDE});
    theme_box(canvas, rect_inset(face, -2), character->colour);
    sandtris_character_draw(canvas, (Point){face.x, face.y}, character, (SpriteStyle){});
}

void sandtris_draw_preview(const void *state, Canvas canvas, const GameLook *look)
{
    const SandtrisState *game = state;
    int wells = match_well_count(&game->match);
    int divide = wells == 1 ? 0 : PILLAR_WIDTH / 2;
    int width = min_int(GRID_WIDTH, (canvas.width - divide) / wells);
    int height = min_int(canvas.height, width * GRID_HEIGHT / GRID_WIDTH);
    int left = (canvas.width - wells * width - divide) / 2;
    int right = left + wells * width + divide;
    sandtris_gate_draw_wall(canvas, (Rect){0, 0, left, canvas.height});
    sandtris_gate_draw_wall(canvas, (Rect){left + width, 0, divide, canvas.height});
    sandtris_gate_draw_wall(canvas, (Rect){right, 0, canvas.width - right, canvas.height});
    for (int player = 0; player < wells; player++) {
        WellView view = well_view(game, player, look);
        Rect card = {left + player * (width + divide), canvas.height - height, width, height};
        draw_header(&view, canvas, (Rect){card.x, 0, width, card.y});
        draw_field(&view, canvas_part(canvas, card));
    }
}
