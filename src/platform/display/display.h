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
/* Names the port that has the picture, as in "HDMI-A-1". It is empty if none has. */
const char *display_connector(const Display *display);
/* Counts the starts of the video signal, after each of which HDMI sound must be opened again. */
unsigned display_signal_starts(const Display *display);
/* Returns true while a screen is being probed or is blanked, when its sound must not be opened. */
bool display_is_busy(const Display *display);
bool display_is_held_by_another(const Display *display);
bool display_is_given_up(const Display *display);

/* The next two calls are allowed only while this is true. */
bool display_can_show(const Display *display);
/* Writes the canvas to the hidden buffer. It may be called again before the flip, to correct it. */
void display_write(Display *display, Canvas canvas, const Viewport *viewport);
/* Shows what was last written from the next refresh on. Returns true if that flip was queued. */
[[nodiscard]] bool display_flip(Display *display, Micros now);

/* Returns a descriptor that is readable once the queued flip is done, or -1 if there is none. */
int display_flip_descriptor(const Display *display);
[[nodiscard]] bool display_read_flip(Display *display, Flip *flip);

/* Prints the screens for `sandcade devices`, and names the chosen port, if any, in `connector`. */
void display_list(FILE *out, const Settings *settings, char connector[FACT_BYTES]);
