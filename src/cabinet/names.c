#include "cabinet/names.h"

#include <string.h>

static const char built_in[] =
    "ASS COC COK CUM CNT DIC DIK FAG FCK FUC FUK FUX JIZ KKK NGR NIG SEX TIT";

/* Digits that look like letters count as those letters, so that A55 is blocked with ASS. */
static char as_read(char letter)
{
    static const char digits[] = "OI2EAS6TB9";
    if (letter >= '0' && letter <= '9')
        return digits[letter - '0'];
    return letter >= 'a' && letter <= 'z' ? (char)(letter - 'a' + 'A') : letter;
}

static bool is_word(const char *initials, const char *word, size_t length)
{
    size_t same = 0;
    while (same < length && as_read(initials[same]) == as_read(word[same]))
        same++;
    /* Initials that are shorter than three letters are filled out with dashes or spaces. */
    return same == length && !initials[same + strspn(initials + same, "- ")];
}

static bool is_listed(const char *initials, const char *list)
{
    static const char separators[] = " ,;";
    while (*(list += strspn(list, separators))) {
        size_t length = strcspn(list, separators);
        if (is_word(initials, list, length))
            return true;
        list += length;
    }
    return false;
}

bool names_are_blocked(const char *initials, const char *extra)
{
    return is_listed(initials, built_in) || is_listed(initials, extra);
}
