/* An InputMapper with specimens plugged into it, and a record of what `devices --watch` would
 * print. */
#pragma once

#include "platform/controls/input_mapper.h"
#include "support/specimens.h"

typedef struct {
    Decoder *nodes[MAX_SPECIMEN_NODES]; /* nullptr after the last */
} Plug;

typedef struct {
    InputMapper mapper;
    Micros now;         /* starts long after boot */
    Micros report_time; /* passes after each report */
} Workbench;

extern Workbench workbench;

/* cmocka's set-up and tear-down. */
int workbench_clear(void **state);
#define WORKBENCH_TEST(test) cmocka_unit_test_setup_teardown(test, workbench_clear, workbench_clear)

/* Into that port of a USB hub. */
Plug workbench_plug(const char *label, int port);
/* As if found in the same scan as the last. `key_down` is closed as it opens, unless it is 0. */
Plug workbench_plug_also(const char *label, int port, int key_down);
void workbench_unplug(Plug plug);
/* `binding` is one of the mapper's. Without a device, the source is on any. */
void workbench_bind(Source *binding, const char *source, const Decoder *device);

void workbench_wait(Micros time);
/* An EventSink for a Decoder. */
void workbench_event(void *device, int type, int code, int value);
/* Sends a specimen's EVENTS, and returns workbench_lines(). */
const char *workbench_send(Decoder *device, const char *events);
/* Since the last call, each ending with a comma. */
const char *workbench_lines();
ControlsReading workbench_read();
