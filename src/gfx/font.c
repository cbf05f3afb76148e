#include "gfx/font.h"

#include <string.h>

#include "base/maths.h"

/* Unicode's Latin-1 and Latin Extended-A letters, as a plain letter and an accent's key. */
constexpr int FIRST_ACCENTED = 0xc0;
constexpr int LAST_ACCENTED = 0x17f;
static const char plain_letters[] =
    "AAAAAA CEEEEIIII NOOOOO  UUUUY  aaaaaa ceeeeiiii nooooo  uuuuy y"
    "AaAaAaCcCcCcCcDd  EeEeEeEeEeGgGgGgGgHhHhIiIiIiIiI YyJjKkkLlLlLlL"
    "l  NnNnNnnNnOoOoOo  RrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";
static const char accent_keys[] =
    "`'^~:o ,`'^:`'^: ~`'^~:  `'^:'  `'^~:o ,`'^:`'^: ~`'^~:  `'^:' :"
    "--uu,,''^^..vvvv  --uu..,,vv^^uu..,,^^  ~~--uu,,.   ^^,, '',,vv "
    "   '',,vv   --uu\"\"  '',,vv''^^,,vv,,vv  ~~--uuoo\"\",,^^^^:''..vv ";

typedef struct {
    char key;
    wchar_t combining; /* the same accent typed as a character of its own */
    Shape shape;
} Accent;

static const Accent accents[] = {
    {'`', 0x300, "#. .#"},     {'\'', 0x301, ".# #."},  {'^', 0x302, ".#. #.#"},
    {'~', 0x303, ".#.# #.#."}, {'-', 0x304, "... ###"}, {'u', 0x306, "#..# .##."},
    {'.', 0x307, ". #"},       {':', 0x308, "... #.#"}, {'o', 0x30a, ".##. .##."},
    {'"', 0x30b, ".#.# #.#."}, {'v', 0x30c, "#.# .#."}, {',', 0x327, ".# ##"},
    {',', 0x328, "#. ##"},
};

static Shape small_shape(wchar_t character)
{
    if (character < ASCII_COUNT)
        return font_small_ascii[character];
    const ExtraShape *extra = font_small_extras;
    while (extra->shape && extra->character != character)
        extra++;
    return extra->shape;
}

static Glyph accented(Shape shape, const Accent *accent)
{
    return (Glyph){shape, accent->shape, accent->key == ','};
}

static Glyph latin_glyph(int index)
{
    wchar_t letter = (wchar_t)plain_letters[index];
    for (const Accent *accent = accents; accent < accents + COUNT_OF(accents); accent++) {
        if (accent->key == accent_keys[index])
            return accented(small_shape(letter == 'i' && accent->key != ',' ? L'ı' : letter),
                            accent);
    }
    return (Glyph){.shape = small_shape(letter)};
}

static Glyph small_glyph(wchar_t character)
{
    constexpr int NO_BREAK_SPACE = 0xa0;
    Shape shape = small_shape(character == NO_BREAK_SPACE ? ' ' : character);
    if (shape)
        return (Glyph){.shape = shape};
    if (character >= FIRST_ACCENTED && character <= LAST_ACCENTED)
        return latin_glyph((int)character - FIRST_ACCENTED);
    for (const Accent *accent = accents; accent < accents + COUNT_OF(accents); accent++) {
        if (accent->combining == character)
            return accented(nullptr, accent);
    }
    return (Glyph){.shape = "#### #..# #..# #..# #..# #..# ####"};
}

Glyph font_glyph(Font font, wchar_t character)
{
    wchar_t capital = character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character;
    if (font == FONT_DISPLAY && capital < ASCII_COUNT && font_display_ascii[capital])
        return (Glyph){.shape = font_display_ascii[capital]};
    return small_glyph(character);
}

int font_shape_width(Shape shape)
{
    return (int)(strchrnul(shape, ' ') - shape);
}
