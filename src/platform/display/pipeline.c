#include "platform/display/pipeline.h"

#include <errno.h>

#include "platform/display/property.h"

static const char *const placement_names[PLACEMENT_PROPERTIES] = {
    "FB_ID", "CRTC_ID", "SRC_X", "SRC_Y", "SRC_W", "SRC_H", "CRTC_X", "CRTC_Y", "CRTC_W", "CRTC_H"};

/* Returns the index of the CRTC that drives the connector now, or else of the first that can. */
static int find_crtc(int fd, const drmModeRes *resources, const drmModeConnector *connector)
{
    uint64_t current = property_find(fd, connector->connector_id, "CRTC_ID").value;
    uint32_t possible = drmModeConnectorGetPossibleCrtcs(fd, connector);
    int found = -1;
    for (int i = 0; i < resources->count_crtcs; i++)
        if (possible >> i & 1 && (found < 0 || resources->crtcs[i] == current))
            found = i;
    return found;
}

/* No commit may move a plane straight from one CRTC to another. */
static bool plane_suits(int fd, uint32_t id, uint32_t crtc, int crtc_index)
{
    drmModePlane *plane = drmModeGetPlane(fd, id);
    bool suits = plane && plane->possible_crtcs >> crtc_index & 1 &&
                 (!plane->crtc_id || plane->crtc_id == crtc) &&
                 property_find(fd, id, "type").value == DRM_PLANE_TYPE_PRIMARY;
    drmModeFreePlane(plane);
    return suits;
}

static uint32_t find_plane(int fd, uint32_t crtc, int crtc_index)
{
    uint32_t found = 0;
    drmModePlaneRes *planes = drmModeGetPlaneResources(fd);
    for (uint32_t i = 0; planes && i < planes->count_planes && !found; i++)
        if (plane_suits(fd, planes->planes[i], crtc, crtc_index))
            found = planes->planes[i];
    drmModeFreePlaneResources(planes);
    return found;
}

bool pipeline_find(Pipeline *pipeline, int fd, const drmModeConnector *connector)
{
    *pipeline = (Pipeline){.fd = fd, .connector = connector->connector_id};
    drmModeRes *resources = drmModeGetResources(fd);
    int crtc_index = resources ? find_crtc(fd, resources, connector) : -1;
    if (crtc_index >= 0) {
        pipeline->crtc = resources->crtcs[crtc_index];
        pipeline->plane = find_plane(fd, pipeline->crtc, crtc_index);
    }
    drmModeFreeResources(resources);
    if (!pipeline->plane) {
        errno = ENODEV;
        return false;
    }
    for (int i = 0; i < PLACEMENT_PROPERTIES; i++)
        pipeline->placement_ids[i] = property_find(fd, pipeline->plane, placement_names[i]).id;
    uint32_t filter = property_find(fd, pipeline->plane, "SCALING_FILTER").id;
    if (filter && property_choice(fd, filter, "Nearest Neighbor", &pipeline->nearest_filter))
        pipeline->filter_id = filter;
    return true;
}

/* Skips a property that the object lacks. A null request is safe: libdrm fails its commit. */
static void set(drmModeAtomicReq *request, int fd, uint32_t object, const char *name,
                uint64_t value)
{
    Property property = property_find(fd, object, name);
    if (property.id)
        drmModeAtomicAddProperty(request, object, property.id, value);
}

/* The source is in 16.16 fixed point. */
static drmModeAtomicReq *request_placement(const Pipeline *pipeline, Placement placement)
{
    Size from = placement.source;
    Rect to = placement.target;
    const int64_t values[PLACEMENT_PROPERTIES] = {
        placement.framebuffer,   pipeline->crtc, 0,    0,        fixed_from(from.width),
        fixed_from(from.height), to.x,           to.y, to.width, to.height};
    drmModeAtomicReq *request = drmModeAtomicAlloc();
    for (int i = 0; i < PLACEMENT_PROPERTIES; i++)
        drmModeAtomicAddProperty(request, pipeline->plane, pipeline->placement_ids[i],
                                 (uint64_t)values[i]);
    if (pipeline->filter_id && (from.width != to.width || from.height != to.height))
        drmModeAtomicAddProperty(request, pipeline->plane, pipeline->filter_id,
                                 pipeline->nearest_filter);
    return request;
}

static bool commit(const Pipeline *pipeline, drmModeAtomicReq *request, uint32_t flags, void *token)
{
    /* A card that has gone has no properties to set, and libdrm reports success for that. */
    int result = drmModeAtomicGetCursor(request) == 0
                     ? -ENODEV
                     : drmModeAtomicCommit(pipeline->fd, request, flags, token);
    drmModeAtomicFree(request);
    errno = -result;
    return result == 0;
}

static void turn_off_other_planes(const Pipeline *pipeline, drmModeAtomicReq *request)
{
    drmModePlaneRes *planes = drmModeGetPlaneResources(pipeline->fd);
    for (uint32_t i = 0; planes && i < planes->count_planes; i++) {
        drmModePlane *plane = drmModeGetPlane(pipeline->fd, planes->planes[i]);
        if (plane && plane->crtc_id && plane->plane_id != pipeline->plane) {
            set(request, pipeline->fd, plane->plane_id, "FB_ID", 0);
            set(request, pipeline->fd, plane->plane_id, "CRTC_ID", 0);
        }
        drmModeFreePlane(plane);
    }
    drmModeFreePlaneResources(planes);
}

static void route_only_ours(const Pipeline *pipeline, drmModeAtomicReq *request, uint32_t mode_blob)
{
    drmModeRes *resources = drmModeGetResources(pipeline->fd);
    for (int i = 0; resources && i < resources->count_connectors; i++) {
        bool ours = resources->connectors[i] == pipeline->connector;
        set(request, pipeline->fd, resources->connectors[i], "CRTC_ID", ours ? pipeline->crtc : 0);
    }
    for (int i = 0; resources && i < resources->count_crtcs; i++) {
        bool ours = resources->crtcs[i] == pipeline->crtc;
        set(request, pipeline->fd, resources->crtcs[i], "MODE_ID", ours ? mode_blob : 0);
        set(request, pipeline->fd, resources->crtcs[i], "ACTIVE", ours);
    }
    drmModeFreeResources(resources);
}

bool pipeline_start(const Pipeline *pipeline, const drmModeModeInfo *mode, Placement placement)
{
    uint32_t blob;
    if (drmModeCreatePropertyBlob(pipeline->fd, mode, sizeof *mode, &blob) != 0)
        return false;
    drmModeAtomicReq *request = request_placement(pipeline, placement);
    turn_off_other_planes(pipeline, request);
    route_only_ours(pipeline, request, blob);
    /* The console may have left the plane turned. */
    set(request, pipeline->fd, pipeline->plane, "rotation", DRM_MODE_ROTATE_0);
    set(request, pipeline->fd, pipeline->connector, "link-status", DRM_MODE_LINK_STATUS_GOOD);
    bool started = commit(pipeline, request, DRM_MODE_ATOMIC_ALLOW_MODESET, nullptr);
    int cause = errno;
    drmModeDestroyPropertyBlob(pipeline->fd, blob);
    errno = cause;
    return started;
}

bool pipeline_set_active(const Pipeline *pipeline, bool active)
{
    drmModeAtomicReq *request = drmModeAtomicAlloc();
    set(request, pipeline->fd, pipeline->crtc, "ACTIVE", active);
    return commit(pipeline, request, DRM_MODE_ATOMIC_ALLOW_MODESET, nullptr);
}

bool pipeline_accepts(const Pipeline *pipeline, Placement placement)
{
    return commit(pipeline, request_placement(pipeline, placement), DRM_MODE_ATOMIC_TEST_ONLY,
                  nullptr);
}

bool pipeline_flip(const Pipeline *pipeline, Placement placement, void *token)
{
    return commit(pipeline, request_placement(pipeline, placement),
                  DRM_MODE_ATOMIC_NONBLOCK | DRM_MODE_PAGE_FLIP_EVENT, token);
}
