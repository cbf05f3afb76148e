#include "cabinet/saved.h"

#include <string.h>

void saved_init(Saved *saved)
{
    memset(saved, 0, sizeof *saved);
    preferences_init(&saved->preferences);
}
