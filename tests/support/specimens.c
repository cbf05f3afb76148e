#include "support/specimens.h"

#include <assert.h>
#include <libevdev/libevdev.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The non-empty parts of a text, in turn. */
typedef struct {
    const char *rest, *separator;
    char text[256];
} Part;

static bool next_part(Part *part)
{
    const char *start = part->rest + strspn(part->rest, part->separator);
    int length = (int)strcspn(start, part->separator);
    snprintf(part->text, sizeof part->text, "%.*s", length, start);
    part->rest = start + length;
    return length > 0;
}

const Specimen *specimen_labelled(const char *label)
{
    const Specimen *specimen = specimens;
    while (specimen->label && strcmp(specimen->label, label) != 0)
        specimen++;
    assert(specimen->label);
    return specimen;
}

/* Reads the number after the separator at `*text`, and moves past it. */
static int next_number(char **text)
{
    return (int)strtol(*text + 1, text, 10);
}

/* A name or a key's number, with or without a value after it. */
static EvdevEvent parse_event(const char *word)
{
    size_t length = strcspn(word, "=");
    char *value = strchr(word, '=');
    EvdevEvent event = {.type = libevdev_event_type_from_code_name_n(word, length),
                        .code = libevdev_event_code_from_code_name_n(word, length),
                        .value = value ? next_number(&value) : 1};
    if (event.type < 0) {
        event.type = EV_KEY;
        event.code = (int)strtol(word, nullptr, 10);
        assert(event.code);
    }
    return event;
}

static void declare(Capabilities *capabilities, const char *word)
{
    int property = libevdev_property_from_name(word);
    if (property >= 0) {
        capabilities->properties |= 1U << property;
        return;
    }
    EvdevEvent event = parse_event(word);
    if (event.type == EV_REL)
        capabilities->rolls[event.code] = true;
    else if (event.type == EV_ABS) {
        struct input_absinfo *range = &capabilities->ranges[event.code];
        capabilities->axes[event.code] = true;
        char *numbers = strchr(word, '=');
        assert(numbers);
        range->minimum = next_number(&numbers);
        range->maximum = next_number(&numbers);
        range->value = next_number(&numbers);
    } else {
        char *dash = strchr(word, '-');
        int last = dash ? next_number(&dash) : event.code;
        for (int code = event.code; code <= last; code++)
            capabilities->keys[code] = true;
    }
}

Capabilities specimen_capabilities(const SpecimenNode *node)
{
    Capabilities capabilities = {};
    for (Part word = {node->declares, " ", ""}; next_part(&word);)
        declare(&capabilities, word.text);
    return capabilities;
}

const char *specimen_phys(const Specimen *specimen, const SpecimenNode *node, int port)
{
    static char phys[80];
    if (specimen->bus != BUS_USB || !node->phys[0])
        return node->phys;
    snprintf(phys, sizeof phys, "usb-3f980000.usb-1.%d/%s", port, node->phys);
    return phys;
}

static void send_report(const char *report, bool releasing, EventSink *sink, void *context)
{
    for (Part word = {report, " ", ""}; next_part(&word);) {
        EvdevEvent event = parse_event(word.text);
        sink(context, event.type, event.code, releasing ? 0 : event.value);
    }
    sink(context, EV_SYN, SYN_REPORT, 0);
}

void specimen_send(const char *events, EventSink *sink, void *context)
{
    for (Part report = {events, ",", ""}; next_part(&report);) {
        send_report(report.text, false, sink, context);
        if (!strchr(report.text, '='))
            send_report(report.text, true, sink, context);
    }
}

void specimen_play(const SpecimenNode *node, EventSink *sink, void *context)
{
    for (Part play = {node->plays, ";", ""}; next_part(&play);) {
        play.text[strcspn(play.text, ">")] = '\0';
        specimen_send(play.text, sink, context);
    }
}

static void write_lines(FILE *out, const char *lines)
{
    for (Part line = {lines, ",", ""}; next_part(&line);) {
        if (strchr(line.text, ' ') || !strcmp(line.text, "lift"))
            fprintf(out, "%s,", line.text);
        else
            fprintf(out, "%s down,%s up,", line.text, line.text);
    }
}

const char *specimen_expected(const SpecimenNode *node)
{
    static char text[4096];
    text[0] = '\0';
    FILE *out = fmemopen(text, sizeof text, "w");
    for (Part play = {node->plays, ";", ""}; next_part(&play);)
        write_lines(out, strchr(play.text, '>') + 1);
    fclose(out);
    return text;
}
