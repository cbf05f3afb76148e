/*
 * The screen, as the frame loop sees it. No call here waits for a device: whatever is slow is done
 * by a thread that borrows the card, and frames are simply not shown until it hands it back.
 */
#pragma once

#include <stdio.h>

#include "cabinet/facts.h"
#include "cabinet/settings.h"
#include "gfx/canvas.h"
#include "platform/pacer.h"

typedef struct Display Display;

/* Succeeds with no screen, and finds one whenever there is one. */
[[nodiscard]] Display *display_open();
void display_close(Display *display);

/* Call once a frame. `away` gives the card up to another virtual terminal. */
void display_update(Display *display, const Settings *settings, bool blank, bool away, Micros now);

/* Fills in all but the frame times. */
void display_facts(const Display *display, const Settings *settings, DisplayFacts *facts);
Viewport display_viewport(const Display *display, const Settings *settings);
typedef struct {
    const char *connector;  /* that has the picture, as in "HDMI-A-1", or empty */
    unsigned signal_starts; /* after each of which HDMI sound must be opened again */
    bool busy;              /* it is being probed or is blanked, so its sound must not be opened */
    bool held_by_another;
    bool given_up; /* to another virtual terminal */
    bool can_show; /* display_write() and display_flip() are allowed */
    int flip_fd;   /* readable once the queued flip is done; -1 if there is none */
} DisplayStatus;

DisplayStatus display_status(const Display *display);
/* Writes the canvas to the hidden buffer. It may be called again before the flip, to correct it. */
void display_write(Display *display, Canvas canvas, const Viewport *viewport);
/* Shows what was last written from the next refresh on. Returns true if that flip was queued. */
[[nodiscard]] bool display_flip(Display *display, Micros now);

[[nodiscard]] bool display_read_flip(Display *display, Flip *flip);

/* Prints the screens for `sandcade devices`, and names the chosen port, if any, in `connector`. */
void display_list(FILE *out, const Settings *settings, char connector[FACT_BYTES]);
