/* The rows that show and change a setting, whichever page they are on. */
#pragma once

#include "cabinet/operator/rows.h"

/* Adds the row for setting_at(index), which must be a flag, number, choice or text. */
Row *setting_rows_add(const PageView *view, int index, Rows *rows);

void setting_rows_show_flag(Row *row, bool on);
