/* The displays' part of `sandcade devices`. */
#include "platform/display/display.h"

#include <string.h>

#include "platform/display/mode.h"
#include "platform/display/pipeline.h"
#include "platform/display/property.h"
#include "platform/display/survey.h"

constexpr int MODES_A_LINE = 4;

/* Best first, and spelt as display.mode takes them. */
static void list_modes(FILE *out, const drmModeConnector *connector)
{
    ModeName last = {""};
    int listed = 0;
    for (const drmModeModeInfo *mode = nullptr; (mode = mode_choose(connector, "", mode));) {
        ModeName name = mode_setting(mode);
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
    port_explain_wishes(port, mode, settings->display.connector, settings->display.mode, &unmet);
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
    const char *obstacle = port_obstacle(port);
    fprintf(out, "  %s on %s: ", port->name, port->card->path);
    if (obstacle) {
        fprintf(out, "not used: %s\n", obstacle);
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
    Survey survey;
    survey_take(&survey, nullptr);
    const Port *chosen =
        port_choose(survey.ports, survey.port_count, settings->display.connector, "");
    snprintf(connector, FACT_BYTES, "%s", chosen ? chosen->name : "");

    fputs("Displays\n", out);
    if (!survey.card_count)
        fputs("  none: no display driver has loaded\n", out);
    for (const Card *card = survey.cards; card < survey.cards + survey.card_count; card++)
        if (!survey_card_has_ports(&survey, card))
            fprintf(out, "  %s: not used: %s\n", card->path,
                    card->error ? survey_card_fault(card) : "it has no outputs");
    for (int i = 0; i < survey.port_count; i++)
        list_port(out, &survey.ports[i], chosen, settings);
    survey_free(&survey);
}
