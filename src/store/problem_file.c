#include "store/problem_file.h"

#include <string.h>
#include <unistd.h>

#include "store/disk.h"

const char *problem_file_kind(int bit)
{
    static const char *const kinds[] = {"saving", "display", "controls", "sound", "coin-door"};
    return bit < COUNT_OF(kinds) ? kinds[bit] : nullptr;
}

unsigned problem_file_survey(const Facts *facts)
{
    const bool present[] = {
        problem_exists(&facts->store_problem), problem_exists(&facts->display.problem),
        problem_exists(&facts->controls.problem), problem_exists(&facts->sound.problem),
        facts->controls.coin_door_missing};
    unsigned problems = 0;
    for (int i = 0; i < COUNT_OF(present); i++)
        problems |= (unsigned)present[i] << i;
    return problems;
}

static ShortText path_in(const char *folder)
{
    return short_text("%s/problems", folder);
}

void problem_file_write(const char *folder, unsigned problems)
{
    ShortText text = short_text("%u\n", problems);
    (void)disk_replace_path(path_in(folder).text, 0644, (Bytes){text.text, strlen(text.text)},
                            &(Problem){});
}

void problem_file_remove(const char *folder)
{
    unlink(path_in(folder).text);
}

bool problem_file_read(const char *folder, unsigned *problems)
{
    int64_t number;
    bool found = file_read_number(path_in(folder).text, &number);
    *problems = (unsigned)number;
    return found;
}
