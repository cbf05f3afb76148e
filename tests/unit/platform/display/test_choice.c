/* Card, connector and mode choice, on descriptions of the Pi 3, 4 and 5. */
#include <string.h>

#include "platform/display/mode.h"
#include "platform/display/port.h"
#include "support/unit.h"

/* Size, pixel clock in kHz and totals, as CTA-861 and VESA give them. */
#define TIMING(width, height, khz, across, down)                                                   \
    .hdisplay = (width), .vdisplay = (height), .clock = (khz), .htotal = (across), .vtotal = (down)
#define PREFERRED .type = DRM_MODE_TYPE_PREFERRED
#define INTERLACED .flags = DRM_MODE_FLAG_INTERLACE

#define UHD_30 TIMING(3840, 2160, 297000, 4400, 2250)
#define UHD_60 TIMING(3840, 2160, 594000, 4400, 2250)
#define FULL_HD_120 TIMING(1920, 1080, 297000, 2200, 1125)
#define FULL_HD_60 TIMING(1920, 1080, 148500, 2200, 1125)
#define FULL_HD_59 TIMING(1920, 1080, 148352, 2200, 1125)
#define FULL_HD_50 TIMING(1920, 1080, 148500, 2640, 1125)
#define FULL_HD_30 TIMING(1920, 1080, 74250, 2200, 1125)
#define HD_60 TIMING(1280, 720, 74250, 1650, 750)
#define SXGA_60 TIMING(1280, 1024, 108000, 1688, 1066)
#define XGA_60 TIMING(1024, 768, 65000, 1344, 806)
#define VGA_60 TIMING(640, 480, 25175, 800, 525)
#define NTSC TIMING(720, 480, 13500, 858, 525), INTERLACED
#define NTSC_FIELD TIMING(720, 240, 13500, 858, 262)
#define PAL TIMING(720, 576, 13500, 864, 625), INTERLACED
#define PAL_FIELD TIMING(720, 288, 13500, 864, 312)

/* A Pi 5's composite port also has these, cropped to what any TV shows. */
#define NTSC_CROPPED TIMING(704, 432, 15429, 980, 525), INTERLACED
#define PAL_CROPPED TIMING(704, 512, 15429, 987, 625), INTERLACED
#define CROPPED_FIELDS                                                                             \
    {TIMING(704, 256, 15429, 987, 312)},                                                           \
    {                                                                                              \
        TIMING(704, 216, 15429, 980, 263)                                                          \
    }

typedef drmModeModeInfo Mode;

static Mode tv_4k[] = {{UHD_30, PREFERRED}, {UHD_60},     {FULL_HD_120}, {FULL_HD_30, INTERLACED},
                       {FULL_HD_59},        {FULL_HD_60}, {FULL_HD_50},  {FULL_HD_30},
                       {SXGA_60},           {HD_60},      {VGA_60}};
static Mode tv_50_hz[] = {{FULL_HD_50, PREFERRED}, {FULL_HD_60}, {HD_60}};
static Mode tv_hd_ready[] = {{FULL_HD_30, INTERLACED, PREFERRED}, {FULL_HD_30}, {XGA_60}, {HD_60}};
static Mode monitor_5_4[] = {{SXGA_60, PREFERRED}, {FULL_HD_60}, {XGA_60}};
static Mode small_hdmi[] = {{TIMING(1024, 600, 49000, 1312, 700), PREFERRED}, {HD_60}, {VGA_60}};
static Mode dsi_portrait[] = {{TIMING(720, 1280, 83333, 1037, 1340), PREFERRED}};
static Mode ntsc_tube[] = {{NTSC, PREFERRED}, {PAL}, {PAL_FIELD}, {NTSC_FIELD}};
static Mode pal_tube[] = {{PAL, PREFERRED}, {NTSC}, {PAL_FIELD}, {NTSC_FIELD}};
static Mode pi_5_ntsc[] = {{NTSC_CROPPED, PREFERRED},
                           {PAL},
                           {PAL_CROPPED},
                           {NTSC},
                           {PAL_FIELD},
                           {NTSC_FIELD},
                           CROPPED_FIELDS};
static Mode pi_5_pal[] = {{PAL_CROPPED, PREFERRED},
                          {PAL},
                          {NTSC},
                          {NTSC_CROPPED},
                          {PAL_FIELD},
                          {NTSC_FIELD},
                          CROPPED_FIELDS};
static Mode interlaced_only[] = {{NTSC, PREFERRED}, {PAL}};
static Mode named_by_video[] = {{FULL_HD_60, PREFERRED}, {VGA_60, .type = DRM_MODE_TYPE_USERDEF}};
static Mode absurd[] = {{TIMING(65535, 65535, 1, 0, 0), PREFERRED}, {TIMING(0, 0, 0, 0, 0)}};

#define SCREEN(list) .modes = (list), .count_modes = COUNT_OF(list)
#define ON(type, number, status, ...)                                                              \
    &(drmModeConnector){.connector_type = DRM_MODE_CONNECTOR_##type,                               \
                        .connector_type_id = (number),                                             \
                        .connection = DRM_MODE_##status,                                           \
                        __VA_ARGS__}
#define EMPTY_HDMI(number) ON(HDMIA, number, DISCONNECTED)
#define TV_ON_HDMI(number) ON(HDMIA, number, CONNECTED, SCREEN(tv_4k))
#define COMPOSITE ON(Composite, 1, UNKNOWNCONNECTION, SCREEN(ntsc_tube))
#define PI_5_COMPOSITE ON(Composite, 1, CONNECTED, SCREEN(pi_5_ntsc))
#define DSI ON(DSI, 1, CONNECTED, SCREEN(dsi_portrait))

static void picks_about_sixty_hertz_progressive_at_1080p_or_less(void **state)
{
    const struct {
        drmModeConnector screen;
        const char *wanted, *chosen;
    } cases[] = {
        {{SCREEN(tv_4k)}, "", "1920x1080 60.00 Hz"},
        {{SCREEN(tv_50_hz)}, "", "1920x1080 60.00 Hz"},
        {{SCREEN(tv_hd_ready)}, "", "1280x720 60.00 Hz"},
        {{SCREEN(monitor_5_4)}, "", "1280x1024 60.02 Hz"},
        {{SCREEN(small_hdmi)}, "", "1024x600 53.35 Hz"},
        {{SCREEN(dsi_portrait)}, "", "720x1280 59.97 Hz"},
        {{SCREEN(ntsc_tube)}, "", "720x240 60.05 Hz"},
        {{SCREEN(pal_tube)}, "", "720x288 50.08 Hz"},
        {*PI_5_COMPOSITE, "", "720x240 60.05 Hz"},
        {*PI_5_COMPOSITE, "704x216", "704x216 59.86 Hz"},
        {*ON(Composite, 1, CONNECTED, SCREEN(pi_5_pal)), "", "720x288 50.08 Hz"},
        {{SCREEN(interlaced_only)}, "", "720x480i 59.94 Hz"},
        {{SCREEN(named_by_video)}, "", "640x480 59.94 Hz"},
        {{SCREEN(named_by_video)}, "1920x1080", "1920x1080 60.00 Hz"},
        {{SCREEN(tv_4k)}, "3840x2160", "3840x2160 60.00 Hz"},
        {{SCREEN(tv_4k)}, "1920X1080@50", "1920x1080 50.00 Hz"},
        {{SCREEN(tv_4k)}, "1920x1080@59.94", "1920x1080 59.94 Hz"},
        {{SCREEN(tv_4k)}, "1920x1080i", "1920x1080i 60.00 Hz"},
        {{SCREEN(tv_4k)}, "1280x720@75", "1920x1080 60.00 Hz"},
        {{SCREEN(tv_4k)}, "1280x72", "1920x1080 60.00 Hz"},
        {{SCREEN(tv_4k)}, "1280x720@nan", "1920x1080 60.00 Hz"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ShortText name = mode_name(mode_choose(&cases[i].screen, cases[i].wanted, nullptr));
        assert_string_equal(name.text, cases[i].chosen);
    }
    assert_null(mode_choose(&(drmModeConnector){SCREEN(absurd)}, "", nullptr));
}

static void each_mode_comes_up_once_after_refusals_and_its_spelling_chooses_it(void **state)
{
    drmModeConnector tv = {SCREEN(tv_4k)};
    unsigned seen = 0;
    for (const Mode *mode = nullptr; (mode = mode_choose(&tv, "", mode));) {
        assert_false(seen >> (mode - tv_4k) & 1);
        seen |= 1U << (mode - tv_4k);
        ShortText setting = mode_setting(mode);
        assert_ptr_equal(mode_choose(&tv, setting.text, nullptr), mode);
    }
    assert_int_equal(seen, (1U << COUNT_OF(tv_4k)) - 1);
}

static void the_vertical_blank_is_worked_out_from_the_mode(void **state)
{
    assert_int_equal(mode_blank_us(&(Mode){FULL_HD_60}), 667);
    assert_int_equal(mode_blank_us(&(Mode){VGA_60}), 1430);
    assert_int_equal(mode_blank_us(&(Mode){PAL}), 1568);
    assert_int_equal(mode_blank_us(&absurd[0]), 0);
}

static void tubes_and_standard_definition_have_pixels_that_are_not_square(void **state)
{
    const struct {
        Mode mode;
        uint32_t connector;
        int width;
    } cases[] = {
        {{NTSC_FIELD}, DRM_MODE_CONNECTOR_Composite, 4},
        {{PAL}, DRM_MODE_CONNECTOR_Composite, 4},
        {{NTSC_FIELD}, DRM_MODE_CONNECTOR_VIRTUAL, 4},
        {{TIMING(2560, 240, 1, 1, 1)}, DRM_MODE_CONNECTOR_DPI, 4},
        {{TIMING(384, 224, 1, 1, 1)}, DRM_MODE_CONNECTOR_VGA, 4},
        {{TIMING(720, 480, 1, 1, 1)}, DRM_MODE_CONNECTOR_HDMIA, 4},
        {{TIMING(720, 480, 1, 1, 1), .flags = DRM_MODE_FLAG_PIC_AR_16_9},
         DRM_MODE_CONNECTOR_HDMIA,
         16},
        {{TIMING(480, 272, 1, 1, 1)}, DRM_MODE_CONNECTOR_DPI, 0},
        {{TIMING(1920, 480, 1, 1, 1)}, DRM_MODE_CONNECTOR_HDMIA, 0},
        {{SXGA_60}, DRM_MODE_CONNECTOR_VGA, 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(mode_aspect(&cases[i].mode, cases[i].connector).width, cases[i].width);
}

/* In both request, since cards are numbered as their drivers happen to load. */
static void assert_choice(drmModeConnector *const *connectors, const char *wanted,
                          const char *last_used, const char *expected)
{
    Port ports[2][4];
    int count = 0;
    while (count < 4 && connectors[count])
        count++;
    for (int i = 0; i < count; i++)
        ports[0][i] = ports[1][count - 1 - i] = port_of(nullptr, connectors[i]);
    for (int order = 0; order < 2; order++) {
        const Port *chosen = port_choose(ports[order], count, wanted, last_used);
        assert_string_equal(chosen ? chosen->name : "none", expected);
    }
}

static void picks_the_screen_by_connector(void **state)
{
    const struct {
        drmModeConnector *connectors[4];
        const char *wanted, *last_used, *chosen;
    } cases[] = {
        /* A Pi 3 has HDMI, composite and DSI on one card. */
        {{TV_ON_HDMI(1), COMPOSITE}, "", "", "HDMI-A-1"},
        {{EMPTY_HDMI(1), COMPOSITE}, "", "", "Composite-1"},
        {{EMPTY_HDMI(1), COMPOSITE, DSI}, "", "", "DSI-1"},
        {{TV_ON_HDMI(1), COMPOSITE}, "composite-1", "", "Composite-1"},
        {{EMPTY_HDMI(1), COMPOSITE}, "", "HDMI-A-1", "none"},
        {{EMPTY_HDMI(1), COMPOSITE}, "Composite-1", "HDMI-A-1", "Composite-1"},
        {{EMPTY_HDMI(1), COMPOSITE}, "", "Composite-1", "Composite-1"},
        {{EMPTY_HDMI(1), COMPOSITE}, "", "Unknown-1", "Composite-1"},
        /* A Pi 4 has two HDMI ports. */
        {{EMPTY_HDMI(1), TV_ON_HDMI(2)}, "", "HDMI-A-1", "HDMI-A-2"},
        {{TV_ON_HDMI(1), TV_ON_HDMI(2)}, "", "", "HDMI-A-1"},
        {{TV_ON_HDMI(1), TV_ON_HDMI(2)}, "HDMI-A-2", "", "HDMI-A-2"},
        {{TV_ON_HDMI(1), EMPTY_HDMI(2)}, "HDMI-A-2", "", "HDMI-A-1"},
        {{EMPTY_HDMI(1), EMPTY_HDMI(2)}, "", "", "none"},
        {{ON(HDMIA, 1, CONNECTED), TV_ON_HDMI(2)}, "", "", "HDMI-A-2"},
        /* On a Pi 5, DSI and composite are cards of their own. */
        {{EMPTY_HDMI(1), EMPTY_HDMI(2), DSI, PI_5_COMPOSITE}, "", "", "DSI-1"},
        {{EMPTY_HDMI(1), TV_ON_HDMI(2), DSI, PI_5_COMPOSITE}, "", "", "HDMI-A-2"},
        {{EMPTY_HDMI(1), TV_ON_HDMI(2), DSI, PI_5_COMPOSITE}, "DSI-1", "", "DSI-1"},
        {{TV_ON_HDMI(1), EMPTY_HDMI(2), PI_5_COMPOSITE}, "", "Composite-1", "HDMI-A-1"},
        {{ON(HDMIA, 1, UNKNOWNCONNECTION, SCREEN(tv_4k)), PI_5_COMPOSITE}, "", "", "HDMI-A-1"},
        {{EMPTY_HDMI(1), EMPTY_HDMI(2), PI_5_COMPOSITE}, "", "HDMI-A-1", "none"},
        {{EMPTY_HDMI(1), EMPTY_HDMI(2), PI_5_COMPOSITE}, "", "", "Composite-1"},
        {{ON(SPI, 1, CONNECTED, SCREEN(small_hdmi)), DSI}, "", "", "DSI-1"},
        {{nullptr}, "", "", "none"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_choice(cases[i].connectors, cases[i].wanted, cases[i].last_used, cases[i].chosen);
}

static void a_setting_that_cannot_be_met_is_named(void **state)
{
    Port port = port_of(nullptr, TV_ON_HDMI(1));
    Problem problem = {""};
    port_explain_settings(&port, &(Mode){HD_60}, "hdmi-a-1", "1280x720@60", &problem);
    assert_false(problem_exists(&problem));
    port_explain_settings(&port, &(Mode){HD_60}, "HDMI-1", "", &problem);
    assert_non_null(strstr(problem.text, "display.connector: no screen is on \"HDMI-1\""));
    port_explain_settings(&port, &(Mode){HD_60}, "", "720p", &problem);
    assert_non_null(strstr(problem.text, "does not take \"720p\", so 1280x720@60 is used"));
}

static void the_top_of_the_picture_goes_to_the_side_of_the_panel_that_is_up(void **state)
{
    enum { NORMAL, UPSIDE_DOWN, LEFT_SIDE_UP, RIGHT_SIDE_UP };
    assert_int_equal(port_rotation(NORMAL), 0);
    assert_int_equal(port_rotation(UPSIDE_DOWN), 180);
    assert_int_equal(port_rotation(LEFT_SIDE_UP), 270);
    assert_int_equal(port_rotation(RIGHT_SIDE_UP), 90);
    assert_int_equal(port_rotation(UINT64_MAX), 0);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(picks_about_sixty_hertz_progressive_at_1080p_or_less),
        cmocka_unit_test(each_mode_comes_up_once_after_refusals_and_its_spelling_chooses_it),
        cmocka_unit_test(the_vertical_blank_is_worked_out_from_the_mode),
        cmocka_unit_test(tubes_and_standard_definition_have_pixels_that_are_not_square),
        cmocka_unit_test(picks_the_screen_by_connector),
        cmocka_unit_test(a_setting_that_cannot_be_met_is_named),
        cmocka_unit_test(the_top_of_the_picture_goes_to_the_side_of_the_panel_that_is_up),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
