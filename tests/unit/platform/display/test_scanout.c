/* The commits that light a screen and flip it, against a described card in place of libdrm. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "platform/display/scanout.h"
#include "support/unit.h"

/* As on a Pi: a primary plane for each CRTC, and a connector that only the second can drive. */
enum { CRTC_A = 1, CRTC_B, OVERLAY, PRIMARY_A, PRIMARY_B, OTHER_CONNECTOR, CONNECTOR, OBJECTS };
enum {
    FB_ID = 1,
    CRTC_ID,
    SRC_X,
    SRC_Y,
    SRC_W,
    SRC_H,
    CRTC_X,
    CRTC_Y,
    CRTC_W,
    CRTC_H,
    TYPE,
    ROTATION,
    MODE_ID,
    ACTIVE,
    FILTER,
    PROPERTIES
};
static const char *const names[PROPERTIES] = {
    "",       "FB_ID",  "CRTC_ID", "SRC_X", "SRC_Y",    "SRC_W",   "SRC_H",  "CRTC_X",
    "CRTC_Y", "CRTC_W", "CRTC_H",  "type",  "rotation", "MODE_ID", "ACTIVE", "SCALING_FILTER"};
constexpr int NEAREST = 1;
constexpr int BUFFER_BYTES = 4 << 20;
constexpr int ROW_PADDING = 64;

typedef struct {
    const char
        *filter; /* the one that the plane offers beside the default; nullptr for no property */
    bool refuses_tests, refuses_flips; /* that scale */
    int buffer_limit;
} Description;

static struct {
    Description is;
    uint64_t shown[OBJECTS][PROPERTIES], asked[OBJECTS][PROPERTIES];
    uint32_t made;
    int buffers, tests, properties_asked;
    bool gone;
} card;

static void *copy_of(const void *bytes, size_t count)
{
    return memcpy(malloc(count), bytes, count);
}
#define NEW(type, ...) copy_of(&(type){__VA_ARGS__}, sizeof(type))
#define IDS(...) copy_of((uint32_t[]){__VA_ARGS__}, sizeof((uint32_t[]){__VA_ARGS__}))

drmModeResPtr drmModeGetResources(int fd)
{
    return NEW(drmModeRes, .count_crtcs = 2, .crtcs = IDS(CRTC_A, CRTC_B), .count_connectors = 2,
               .connectors = IDS(OTHER_CONNECTOR, CONNECTOR));
}

uint32_t drmModeConnectorGetPossibleCrtcs(int fd, const drmModeConnector *connector)
{
    return 2;
}

drmModePlaneResPtr drmModeGetPlaneResources(int fd)
{
    return NEW(drmModePlaneRes, 3, IDS(OVERLAY, PRIMARY_A, PRIMARY_B));
}

drmModePlanePtr drmModeGetPlane(int fd, uint32_t plane_id)
{
    return NEW(drmModePlane, .plane_id = plane_id, .crtc_id = card.shown[plane_id][CRTC_ID],
               .possible_crtcs = plane_id == OVERLAY ? 3 : 1 << (plane_id - PRIMARY_A));
}

drmModeObjectPropertiesPtr drmModeObjectGetProperties(int fd, uint32_t object_id,
                                                      uint32_t object_type)
{
    if (card.gone)
        return nullptr;
    uint32_t ids[PROPERTIES];
    for (int i = 0; i < PROPERTIES; i++)
        ids[i] = i;
    return NEW(drmModeObjectProperties, card.is.filter ? PROPERTIES : FILTER,
               copy_of(ids, sizeof ids), copy_of(card.shown[object_id], sizeof card.shown[0]));
}

drmModePropertyPtr drmModeGetProperty(int fd, uint32_t propertyId)
{
    drmModePropertyRes *property = NEW(drmModePropertyRes, .prop_id = propertyId);
    snprintf(property->name, sizeof property->name, "%s", names[propertyId]);
    if (propertyId == FILTER) {
        struct drm_mode_property_enum filters[] = {{0, "Default"}, {NEAREST, ""}};
        snprintf(filters[1].name, sizeof filters[1].name, "%s", card.is.filter);
        property->enums = copy_of(filters, sizeof filters);
        property->count_enums = 2;
    }
    return property;
}

/* The other calls that make and free things reach the kernel through this. */
int drmIoctl(int fd, unsigned long request, void *argument)
{
    if (request == DRM_IOCTL_MODE_CREATE_DUMB) {
        struct drm_mode_create_dumb *dumb = argument;
        errno = ENOMEM;
        if (card.is.buffer_limit && card.buffers == card.is.buffer_limit)
            return -1;
        card.buffers++;
        dumb->handle = ++card.made;
        dumb->pitch = dumb->width * 4 + ROW_PADDING;
        dumb->size = (uint64_t)dumb->pitch * dumb->height;
    } else if (request == DRM_IOCTL_MODE_MAP_DUMB) {
        struct drm_mode_map_dumb *map = argument;
        map->offset = (uint64_t)map->handle * BUFFER_BYTES;
    } else if (request == DRM_IOCTL_MODE_ADDFB2) {
        struct drm_mode_fb_cmd2 *framebuffer = argument;
        framebuffer->fb_id = framebuffer->handles[0];
    } else if (request == DRM_IOCTL_MODE_CREATEPROPBLOB) {
        ((struct drm_mode_create_blob *)argument)->blob_id = 99;
    }
    card.buffers -= request == DRM_IOCTL_MODE_DESTROY_DUMB;
    return 0;
}

int drmModeAtomicAddProperty(drmModeAtomicReqPtr req, uint32_t object_id, uint32_t property_id,
                             uint64_t value)
{
    assert_in_range(property_id, 1, PROPERTIES - 1);
    card.asked[object_id][property_id] = value;
    return ++card.properties_asked;
}

int drmModeAtomicGetCursor(drmModeAtomicReqPtr req)
{
    return card.properties_asked;
}

int drmModeAtomicCommit(int fd, drmModeAtomicReqPtr req, uint32_t flags, void *user_data)
{
    bool is_test = flags & DRM_MODE_ATOMIC_TEST_ONLY;
    bool scales = card.asked[PRIMARY_B][SRC_W] >> 16 != card.asked[PRIMARY_B][CRTC_W];
    bool refused = scales && (is_test ? card.is.refuses_tests : card.is.refuses_flips);
    card.tests += is_test;
    card.properties_asked = 0;
    if (!is_test && !refused)
        memcpy(card.shown, card.asked, sizeof card.shown);
    memcpy(card.asked, card.shown, sizeof card.shown);
    return refused ? -ERANGE : 0;
}

static Scanout scanout;
static const uint64_t *const plane = card.shown[PRIMARY_B];
static const Viewport screen = {.pixels = {640, 480}};
static int memory_fd;

/* The console is showing, upside down, on the other connector. */
static bool start(Description description, bool hardware_scaling)
{
    scanout_stop(&scanout);
    assert_int_equal(card.buffers, 0);
    memset(&card, 0, sizeof card);
    card.is = description;
    card.shown[PRIMARY_A][TYPE] = card.shown[PRIMARY_B][TYPE] = DRM_PLANE_TYPE_PRIMARY;
    card.shown[PRIMARY_A][CRTC_ID] = card.shown[OTHER_CONNECTOR][CRTC_ID] = CRTC_A;
    card.shown[CRTC_A][ACTIVE] = 1;
    card.shown[PRIMARY_B][ROTATION] = DRM_MODE_ROTATE_180;
    memcpy(card.asked, card.shown, sizeof card.shown);
    return scanout_start(&scanout, memory_fd, &(drmModeConnector){.connector_id = CONNECTOR},
                         &(drmModeModeInfo){.hdisplay = 640, .vdisplay = 480}, hardware_scaling);
}

/* Shows a canvas with one lit pixel, and returns what the card would put at `on_screen`. */
static Colour show(Size size, const Viewport *viewport, Point lit, Point on_screen)
{
    static Picture picture;
    Canvas canvas = picture_canvas(&picture, size);
    canvas_fill(canvas, canvas_bounds(canvas), 0x000040);
    uint64_t front = plane[FB_ID];
    /* An early write, which lacks the pixel, is corrected by a late one. */
    scanout_write(&scanout, canvas, viewport);
    canvas_plot(canvas, lit.x, lit.y, 0xffffff);
    scanout_write(&scanout, canvas, viewport);
    assert_int_equal(plane[FB_ID], front);
    assert_true(scanout_flip(&scanout, nullptr));
    assert_int_not_equal(plane[FB_ID], front);

    uint64_t x = (on_screen.x - plane[CRTC_X]) * plane[SRC_W] / plane[CRTC_W] >> 16;
    uint64_t y = (on_screen.y - plane[CRTC_Y]) * plane[SRC_H] / plane[CRTC_H] >> 16;
    uint64_t pitch = (plane[FB_ID] <= 2 ? 640 : CANVAS_MAX_SIDE) * 4 + ROW_PADDING;
    Colour colour = 0;
    off_t offset = (off_t)(plane[FB_ID] * BUFFER_BYTES + y * pitch + x * 4);
    assert_int_equal(pread(memory_fd, &colour, sizeof colour, offset), sizeof colour);
    return colour;
}

static void assert_shown_from_width(int width)
{
    for (int x = 10; x < 14; x++)
        assert_int_equal(show((Size){160, 90}, &screen, (Point){x, 5}, (Point){4 * x, 80}),
                         0xffffff);
    assert_int_equal(plane[SRC_W], width << 16);
}

static void lighting_takes_a_crtc_that_fits_and_turns_the_console_off(void **state)
{
    assert_true(start((Description){}, false));
    assert_int_equal(card.shown[CONNECTOR][CRTC_ID], CRTC_B);
    assert_true(card.shown[CRTC_B][ACTIVE] && card.shown[CRTC_B][MODE_ID]);
    assert_int_equal(plane[CRTC_ID], CRTC_B);
    assert_int_equal(plane[ROTATION], DRM_MODE_ROTATE_0);
    assert_false(card.shown[CRTC_A][ACTIVE] || card.shown[PRIMARY_A][CRTC_ID] ||
                 card.shown[OTHER_CONNECTOR][CRTC_ID]);
    assert_shown_from_width(640);
}

static void a_plane_with_the_filter_scales_after_one_test(void **state)
{
    assert_true(start((Description){.filter = "Nearest Neighbor"}, true));
    assert_shown_from_width(160);
    assert_int_equal(plane[FILTER], NEAREST);
    assert_int_equal(card.tests, 1);

    Viewport turned = {.pixels = screen.pixels, .rotation = 90};
    assert_int_equal(show((Size){120, 160}, &turned, (Point){0, 0}, (Point){639, 0}), 0xffffff);
    assert_int_equal(plane[SRC_W], 160 << 16);
    assert_int_equal(card.tests, 2);
}

static void scanlines_and_shrinking_stay_in_software(void **state)
{
    assert_true(start((Description){.filter = "Nearest Neighbor"}, true));
    Viewport lined = {.pixels = screen.pixels, .scanlines = true};
    assert_int_equal(show((Size){160, 120}, &lined, (Point){0, 0}, (Point){0, 3}), 0x9e9e9e);
    show((Size){720, 400}, &screen, (Point){0, 0}, (Point){0, 0});
    assert_int_equal(plane[SRC_W], 640 << 16);
    assert_shown_from_width(160);
}

static void any_refusal_falls_back_to_software_without_losing_a_frame(void **state)
{
    const Description refusing[] = {
        {},
        {.filter = "Bilinear"},
        {.filter = "Nearest Neighbor", .refuses_tests = true},
        {.filter = "Nearest Neighbor", .refuses_flips = true},
        {.filter = "Nearest Neighbor", .buffer_limit = 3},
    };
    for (int i = 0; i < COUNT_OF(refusing); i++) {
        assert_true(start(refusing[i], true));
        assert_shown_from_width(640);
        assert_in_range(card.tests, 0, 1);
    }
    assert_true(start((Description){.filter = "Nearest Neighbor"}, false));
    assert_shown_from_width(640);
}

static void a_failed_start_says_why_and_keeps_nothing(void **state)
{
    assert_false(start((Description){.buffer_limit = 1}, false));
    assert_int_equal(errno, ENOMEM);
    assert_int_equal(card.buffers, 0);
}

static void a_card_that_has_gone_does_not_seem_to_wake(void **state)
{
    assert_true(start((Description){}, false));
    assert_true(pipeline_set_active(&scanout.pipeline, false));
    card.gone = true;
    assert_false(pipeline_set_active(&scanout.pipeline, true));
    assert_int_equal(errno, ENODEV);
}

int main()
{
    memory_fd = memfd_create("card", 0);
    if (ftruncate(memory_fd, 5 * (off_t)BUFFER_BYTES) != 0)
        return 1;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lighting_takes_a_crtc_that_fits_and_turns_the_console_off),
        cmocka_unit_test(a_plane_with_the_filter_scales_after_one_test),
        cmocka_unit_test(scanlines_and_shrinking_stay_in_software),
        cmocka_unit_test(any_refusal_falls_back_to_software_without_losing_a_frame),
        cmocka_unit_test(a_failed_start_says_why_and_keeps_nothing),
        cmocka_unit_test(a_card_that_has_gone_does_not_seem_to_wake),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
