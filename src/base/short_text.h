/* A string that is passed and returned by value, so that its caller needs no buffer. */
#pragma once

typedef struct {
    char text[128];
} ShortText;

/* Formats as printf() does, and cuts off whatever does not fit. */
[[gnu::format(printf, 1, 2)]] ShortText short_text(const char *format, ...);
