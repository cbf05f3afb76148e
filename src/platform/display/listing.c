/* The displays' part of `sandcade devices`. */
#include "platform/display/display.h"

#include <string.h>

#include "platform/display/card_scan.h"
#include "platform/display/mode.h"
#include "platform/display/pipeline.h"
#include "platform/display/property.h"

constexpr int MODES_A_LINE = 4;

/* Lists the modes best first, spelt as display.mode takes them. */
static void list_modes(FILE *out, const drmModeConnector *connector)
{
    ShortText last = {""};
    int listed = 0;
    for (const drmModeModeInfo *mode = nullptr; (mode = mode_choose(connector, "", mode));) {
        ShortText name = mode_setting(mode);
        if (strcmp(name.text, last.text) == 0)
            continue;
        const char *lead = listed % MODES_A_LINE ? "" : "\n          ";
        fprintf(out, "%s %s", listed ? lead : "    modes:", name.text);
        listed++;
        last = name;
    }
    fputc('\n', out);
}

static void list_chosen(FILE *out, const Port *port, const Settings *settings)
{
    const drmModeConnector *connector = port->connector;
    const drmModeModeInfo *mode = mode_choose(connector, settings->display.mode, nullptr);
    fprintf(out, "used for the picture, at %s\n", mode_name(mode).text);
    if (port->card->held)
        fputs("    another program holds the display now (the cabinet, if it is running)\n", out);
    Problem unmet = {""};
    port_explain_settings(port, mode, settings->display.connector, settings->display.mode, &unmet);
    if (problem_exists(&unmet))
        fprintf(out, "    %s\n", unmet.text);

    int fd = port->card->fd;
    int turn = port_rotation(property_find(fd, connector->connector_id, "panel orientation").value);
    if (turn)
        fprintf(out, "    the panel asks for a turn of %d degrees\n", turn);
    Pipeline pipeline;
    bool scales = pipeline_find(&pipeline, fd, connector) && pipeline.filter_id;
    fprintf(out, "    hardware scaling: %s\n", scales ? "offered" : "not offered");
}

static void list_port(FILE *out, const Port *port, const Port *chosen, const Settings *settings)
{
    const char *reason = port_why_unusable(port);
    fprintf(out, "  %s on %s: ", port->name, port->card->path);
    if (reason) {
        fprintf(out, "not used: %s\n", reason);
        return;
    }
    if (port == chosen)
        list_chosen(out, port, settings);
    else
        fprintf(out, "not used: %s comes first; display.connector chooses\n", chosen->name);
    list_modes(out, port->connector);
}

void display_list(FILE *out, const Settings *settings, char connector[FACT_BYTES])
{
    CardScan scan;
    card_scan_run(&scan, nullptr);
    const Port *chosen = port_choose(scan.ports, scan.port_count, settings->display.connector, "");
    snprintf(connector, FACT_BYTES, "%s", chosen ? chosen->name : "");

    fputs("Displays\n", out);
    if (!scan.card_count)
        fputs("  none: no display driver has loaded\n", out);
    for (const Card *card = scan.cards; card < scan.cards + scan.card_count; card++)
        if (!card_scan_has_ports(&scan, card))
            fprintf(out, "  %s: not used: %s\n", card->path,
                    card->error ? card_scan_error_text(card) : "it has no outputs");
    for (int i = 0; i < scan.port_count; i++)
        list_port(out, &scan.ports[i], chosen, settings);
    card_scan_free(&scan);
}
