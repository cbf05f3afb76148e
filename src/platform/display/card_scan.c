#include "platform/display/card_scan.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

/*
 * Opening a card that has no master makes us its master. Without privilege there is no other way
 * to become one, so a card that was held is opened afresh for each scan.
 */
static void open_card(Card *card, const char *path, const Card *ours)
{
    snprintf(card->path, sizeof card->path, "%s", path);
    bool is_ours = ours && strcmp(ours->path, path) == 0 && drmIsKMS(ours->fd);
    card->fd =
        is_ours ? fcntl(ours->fd, F_DUPFD_CLOEXEC, 0) : open(path, O_RDWR | O_CLOEXEC | O_NONBLOCK);
    card->error = card->fd < 0 ? errno : 0;
    card->held = card->fd >= 0 && !drmIsMaster(card->fd);
}

static void add_ports(CardScan *scan, Card *card)
{
    drmModeRes *resources = drmModeGetResources(card->fd);
    if (!resources)
        return;
    for (int i = 0; i < resources->count_connectors && scan->port_count < MAX_PORTS; i++) {
        drmModeConnector *connector = drmModeGetConnector(card->fd, resources->connectors[i]);
        if (connector)
            scan->ports[scan->port_count++] = port_of(card, connector);
    }
    drmModeFreeResources(resources);
}

void card_scan_run(CardScan *scan, const Card *ours)
{
    scan->card_count = scan->port_count = 0;
    glob_t paths;
    if (glob(DRM_DIR_NAME "/card[0-9]*", 0, nullptr, &paths) != 0)
        return;
    for (size_t i = 0; i < paths.gl_pathc && i < MAX_CARDS; i++) {
        Card *card = &scan->cards[scan->card_count++];
        open_card(card, paths.gl_pathv[i], ours);
        if (card->error || !drmIsKMS(card->fd))
            continue;
        /* Before the probe, since it also makes modes declare their aspect ratios. */
        if (drmSetClientCap(card->fd, DRM_CLIENT_CAP_ATOMIC, 1) == 0)
            add_ports(scan, card);
        else
            card->error = errno;
    }
    globfree(&paths);
}

void card_scan_free(CardScan *scan)
{
    for (int i = 0; i < scan->port_count; i++)
        drmModeFreeConnector(scan->ports[i].connector);
    for (int i = 0; i < scan->card_count; i++)
        if (scan->cards[i].fd >= 0)
            close(scan->cards[i].fd);
}

bool card_scan_has_ports(const CardScan *scan, const Card *card)
{
    for (int i = 0; i < scan->port_count; i++)
        if (scan->ports[i].card == card)
            return true;
    return false;
}

bool card_scan_explain(const CardScan *scan, Problem *problem)
{
    for (int i = 0; i < scan->card_count; i++) {
        const Card *card = &scan->cards[i];
        if (card->error)
            return problem_set(problem, "cannot use %s: %s", card->path,
                               card_scan_error_text(card));
    }
    return problem_set(problem,
                       scan->port_count ? "no screen is attached" : "no display driver has loaded");
}

const char *card_scan_error_text(const Card *card)
{
    if (card->error == EACCES)
        return "permission denied; this user must be in the group \"video\"";
    if (card->error == EOPNOTSUPP)
        return "its driver has no atomic mode setting";
    return strerror(card->error);
}
