#include "platform/display/output.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "platform/display/card_scan.h"
#include "platform/display/mode.h"
#include "platform/display/property.h"

constexpr int MODES_TO_TRY = 4;

void output_close(Output *output)
{
    if (!output->state.lit)
        return;
    scanout_stop(&output->scanout);
    close(output->card.fd);
    output->state.lit = output->state.blank = false;
}

static bool is_showing(const Output *output, const Port *port, const drmModeModeInfo *mode,
                       const OutputConfig *config)
{
    uint32_t connector = port->connector->connector_id;
    return output->state.lit && strcmp(output->card.path, port->card->path) == 0 &&
           drmIsKMS(output->card.fd) && output->scanout.pipeline.connector == connector &&
           mode_equal(&output->first_choice, mode) &&
           output->hardware_scaling == config->hardware_scaling &&
           property_find(port->card->fd, connector, "link-status").value ==
               DRM_MODE_LINK_STATUS_GOOD;
}

/* The card's descriptor passes from the scan to the output. */
static void adopt(Output *output, const Port *port, const drmModeModeInfo *mode)
{
    OutputState *state = &output->state;
    output->card = *port->card;
    port->card->fd = -1;
    state->lit = true;
    state->signal_starts++;
    memcpy(state->connector, port->name, sizeof state->connector);
    state->mode = *mode;
    state->aspect = mode_aspect(mode, port->connector->connector_type);
    state->rotation = port_rotation(
        property_find(output->card.fd, port->connector->connector_id, "panel orientation").value);

    const char *scaling = "";
    if (output->hardware_scaling)
        scaling = scanout_can_scale(&output->scanout)
                      ? ", with hardware scaling where the driver accepts it"
                      : ", scaled in software since the plane has no nearest-neighbour filter";
    log_limited(&output->log_limit, "display: %s %s on %s%s", port->name, mode_name(mode).text,
                output->card.path, scaling);
}

/* A listed mode can still be refused, for want of memory or of a fast enough clock. */
static bool start_port(Output *output, const Port *port, const OutputConfig *config)
{
    const drmModeModeInfo *mode = mode_choose(port->connector, config->mode, nullptr);
    if (is_showing(output, port, mode, config))
        return true;
    output_close(output);
    output->first_choice = *mode;
    output->hardware_scaling = config->hardware_scaling;
    for (int tries = 0; mode && tries < MODES_TO_TRY; tries++) {
        if (scanout_start(&output->scanout, port->card->fd, port->connector, mode,
                          config->hardware_scaling)) {
            adopt(output, port, mode);
            return true;
        }
        if (!tries)
            problem_set(&output->state.problem, "cannot set %s to %s: %s", port->name,
                        mode_name(mode).text, strerror(errno));
        mode = mode_choose(port->connector, config->mode, mode);
    }
    return false;
}

/* If blanking fails the picture stays. If waking fails, the card is closed and opened again. */
static void set_blank(Output *output, bool blank)
{
    if (!output->state.lit || output->state.blank == blank)
        return;
    if (pipeline_set_active(&output->scanout.pipeline, !blank)) {
        output->state.blank = blank;
        output->state.signal_starts += !blank;
        return;
    }
    problem_set(&output->state.problem, "cannot turn %s %s: %s", output->state.connector,
                blank ? "off" : "on", strerror(errno));
    if (!blank)
        output_close(output);
}

/*
 * A Pi chooses between HDMI and DVI signalling only when its signal starts, so a TV that was
 * switched on late would stay silent. When the EDID has changed, this stops the signal, and
 * output_work() then starts it again.
 */
static void follow_edid(Output *output)
{
    Hash edid = property_blob_hash(output->card.fd, output->scanout.pipeline.connector, "EDID");
    if (output->edid && edid != output->edid)
        set_blank(output, true);
    output->edid = edid;
}

static void probe(Output *output, const OutputConfig *config)
{
    OutputState *state = &output->state;
    CardScan scan;
    card_scan_run(&scan, state->lit ? &output->card : nullptr);
    const Port *port =
        port_choose(scan.ports, scan.port_count, config->connector, state->connector);
    problem_clear(&state->problem);
    state->held = port && port->card->held;
    if (!port) {
        output_close(output);
        card_scan_explain(&scan, &state->problem);
    } else if (state->held) {
        output_close(output);
        problem_set(&state->problem, "another program holds the display (%s on %s)", port->name,
                    port->card->path);
    } else if (start_port(output, port, config) && !problem_exists(&state->problem)) {
        port_explain_settings(port, &state->mode, config->connector, config->mode, &state->problem);
    }
    card_scan_free(&scan);
    if (state->lit)
        follow_edid(output);
}

void output_work(Output *output, OutputTask task, const OutputConfig *config)
{
    const Problem *problem = &output->state.problem;
    Problem before = *problem;
    if (task == OUTPUT_RESTART || config->away)
        output_close(output);
    if (config->away)
        problem_set(&output->state.problem, "another virtual terminal is showing");
    else if (task != OUTPUT_BLANK)
        probe(output, config);
    set_blank(output, config->blank);
    if (problem_exists(problem) && strcmp(before.text, problem->text) != 0)
        log_limited(&output->log_limit, "display: %s%s", problem->text,
                    output->state.lit ? "" : "; waiting");
}
