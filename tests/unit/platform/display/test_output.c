/* When a probe stops and starts the signal, with a described TV in place of the card. */
#include <string.h>

#include "platform/display/card_scan.h"
#include "platform/display/output.h"
#include "platform/display/property.h"
#include "support/unit.h"

static Hash edid;
static char commits[16]; /* M for a mode set, 0 for the signal stopped and 1 for started */
static Output output;

void card_scan_run(CardScan *scan, const Card *ours)
{
    static drmModeModeInfo mode = {
        .hdisplay = 1280, .vdisplay = 720, .clock = 74250, .htotal = 1650, .vtotal = 750};
    static drmModeConnector tv = {.connector_type = DRM_MODE_CONNECTOR_HDMIA,
                                  .connection = DRM_MODE_CONNECTED,
                                  .modes = &mode,
                                  .count_modes = 1};
    scan->cards[0] = (Card){.path = "card1", .fd = -1};
    scan->ports[0] = port_of(&scan->cards[0], &tv);
    scan->card_count = scan->port_count = 1;
}

void card_scan_free(CardScan *scan)
{
}

bool card_scan_explain(const CardScan *scan, Problem *problem)
{
    return problem_set(problem, "no screen is attached");
}

int drmIsKMS(int fd)
{
    return 1;
}

Property property_find(int fd, uint32_t object, const char *name)
{
    return (Property){};
}

Hash property_blob_hash(int fd, uint32_t object, const char *name)
{
    return strcmp(name, "EDID") == 0 ? edid : HASH_START;
}

bool scanout_start(Scanout *scanout, int fd, const drmModeConnector *connector,
                   const drmModeModeInfo *mode, bool hardware_scaling)
{
    commits[strlen(commits)] = 'M';
    return true;
}

void scanout_stop(Scanout *scanout)
{
}

bool pipeline_set_active(const Pipeline *pipeline, bool active)
{
    commits[strlen(commits)] = active ? '1' : '0';
    return true;
}

static void expect(OutputTask task, bool blank, const char *wanted, unsigned signal_starts)
{
    memset(commits, 0, sizeof commits);
    output_work(&output, task, &(OutputConfig){.blank = blank});
    assert_string_equal(commits, wanted);
    assert_int_equal(output.state.signal_starts, signal_starts);
    assert_true(output.state.lit && output.state.blank == blank);
}

static void only_a_new_edid_restarts_the_signal(void **state)
{
    /* The mode is forced by video=, and the TV is still off. */
    edid = HASH_START;
    expect(OUTPUT_PROBE, false, "M", 1);
    expect(OUTPUT_PROBE, false, "", 1);
    edid = 1234;
    expect(OUTPUT_PROBE, false, "01", 2);
    expect(OUTPUT_PROBE, false, "", 2);

    /* A screen that is blanked stays so, and waking it is restart enough. */
    expect(OUTPUT_BLANK, true, "0", 2);
    edid = 5678;
    expect(OUTPUT_PROBE, true, "", 2);
    expect(OUTPUT_BLANK, false, "1", 3);
    expect(OUTPUT_PROBE, false, "", 3);
}

int main()
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(only_a_new_edid_restarts_the_signal)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
