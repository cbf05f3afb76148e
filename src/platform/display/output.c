#include "platform/display/output.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

#include "platform/display/mode.h"
#include "platform/display/property.h"
#include "platform/display/survey.h"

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
                       const OutputWishes *wishes)
{
    uint32_t connector = port->connector->connector_id;
    return output->state.lit && strcmp(output->card.path, port->card->path) == 0 &&
           drmIsKMS(output->card.fd) && output->scanout.pipeline.connector == connector &&
           mode_equal(&output->first_choice, mode) &&
           output->hardware_scaling == wishes->hardware_scaling &&
           property_find(port->card->fd, connector, "link-status").value ==
               DRM_MODE_LINK_STATUS_GOOD;
}

/* The card's descriptor passes from the survey to the output. */
static void adopt(Output *output, const Port *port, const drmModeModeInfo *mode)
{
    OutputState *state = &output->state;
    output->card = *port->card;
    port->card->fd = -1;
    state->lit = true;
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
static bool light(Output *output, const Port *port, const OutputWishes *wishes)
{
    const drmModeModeInfo *mode = mode_choose(port->connector, wishes->mode, nullptr);
    if (is_showing(output, port, mode, wishes))
        return true;
    output_close(output);
    output->first_choice = *mode;
    output->hardware_scaling = wishes->hardware_scaling;
    for (int tries = 0; mode && tries < MODES_TO_TRY; tries++) {
        if (scanout_start(&output->scanout, port->card->fd, port->connector, mode,
                          wishes->hardware_scaling)) {
            adopt(output, port, mode);
            return true;
        }
        if (!tries)
            problem_set(&output->state.problem, "cannot set %s to %s: %s", port->name,
                        mode_name(mode).text, strerror(errno));
        mode = mode_choose(port->connector, wishes->mode, mode);
    }
    return false;
}

static void probe(Output *output, const OutputWishes *wishes)
{
    OutputState *state = &output->state;
    Survey survey;
    survey_take(&survey, state->lit ? &output->card : nullptr);
    const Port *port =
        port_choose(survey.ports, survey.port_count, wishes->connector, state->connector);
    problem_clear(&state->problem);
    state->held = port && port->card->held;
    if (!port) {
        output_close(output);
        survey_explain(&survey, &state->problem);
    } else if (state->held) {
        output_close(output);
        problem_set(&state->problem, "another program holds the display (%s on %s)", port->name,
                    port->card->path);
    } else if (light(output, port, wishes) && !problem_exists(&state->problem)) {
        port_explain_wishes(port, &state->mode, wishes->connector, wishes->mode, &state->problem);
    }
    survey_free(&survey);
}

/* A screen that will not blank goes on showing the cabinet; one that will not wake is reopened. */
static void set_blank(Output *output, bool blank)
{
    if (!output->state.lit || output->state.blank == blank)
        return;
    if (pipeline_set_active(&output->scanout.pipeline, !blank)) {
        output->state.blank = blank;
        return;
    }
    problem_set(&output->state.problem, "cannot turn %s %s: %s", output->state.connector,
                blank ? "off" : "on", strerror(errno));
    if (!blank)
        output_close(output);
}

void output_work(Output *output, OutputTask task, const OutputWishes *wishes)
{
    const Problem *problem = &output->state.problem;
    Problem before = *problem;
    if (task == OUTPUT_RESTART || wishes->away)
        output_close(output);
    if (wishes->away)
        problem_set(&output->state.problem, "another virtual terminal is showing");
    else if (task != OUTPUT_BLANK)
        probe(output, wishes);
    set_blank(output, wishes->blank);
    if (problem_exists(problem) && strcmp(before.text, problem->text) != 0)
        log_limited(&output->log_limit, "display: %s%s", problem->text,
                    output->state.lit ? "" : "; waiting");
}
