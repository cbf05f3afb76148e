#include "platform/controls/hotplug.h"

#include <errno.h>
#include <string.h>

#include "platform/controls/purpose.h"

/* A device that reconnects without end gets five scans a second, once the burst is spent. */
constexpr Micros SCAN_COST = 200 * MILLISECOND;
constexpr Micros SCAN_BURST = 20 * SCAN_COST;
/* A node that will not open is tried again after as long as it has been failing, within these. */
constexpr Micros SHORTEST_RETRY = 100 * MILLISECOND;
constexpr Micros LONGEST_RETRY = 3 * SECOND;
/* Long enough for udev to set a new node's permissions, or for a finger to leave a key. */
constexpr Micros PATIENCE = 700 * MILLISECOND;

/* What one scan leaves undone. */
typedef struct {
    Micros now, retry_at;
    Problem problem;
} Scan;

static void close_entry(Hotplug *hotplug, RosterEntry *entry)
{
    if (!entry->node)
        return;
    drain_remove(hotplug->drain, entry->node);
    node_close(entry->node);
    entry->node = nullptr;
}

static void close_all(Hotplug *hotplug)
{
    for (int i = 0; i < hotplug->roster.count; i++)
        close_entry(hotplug, &hotplug->roster.entries[i]);
}

static void unplugged(void *context, RosterEntry *entry)
{
    Hotplug *hotplug = context;
    if (entry->node)
        log_limited(&hotplug->log_limit, "controls: %s (%s) was unplugged", entry->identity.name,
                    entry->identity.id);
    close_entry(hotplug, entry);
}

/* The keys that start us or switch to us. Grabbed now, they would stay down for the system. */
static bool launch_keys_are_down(const Node *node)
{
    const bool *down = node->decoder.profile.capabilities.keys_down;
    return down[KEY_ENTER] || down[KEY_KPENTER] || down[KEY_LEFTCTRL] || down[KEY_RIGHTCTRL] ||
           down[KEY_LEFTALT] || down[KEY_RIGHTALT];
}

static int take(Hotplug *hotplug, Node *node, bool patient)
{
    if (patient && launch_keys_are_down(node))
        return EAGAIN;
    int error = node_grab(node);
    return error ? error : drain_add(hotplug->drain, node);
}

static int open_entry(Hotplug *hotplug, RosterEntry *entry, bool patient)
{
    Node *node;
    int error = node_open(entry->path, &entry->identity, &node);
    if (error)
        return error;
    entry->left_alone = node->decoder.profile.use == USE_LEFT_ALONE;
    if (!entry->left_alone)
        error = take(hotplug, node, patient);
    if (error || entry->left_alone)
        node_close(node);
    else
        entry->node = node;
    return error;
}

static void retry_later(Scan *scan, Micros wait)
{
    wait = min_micros(max_micros(wait, SHORTEST_RETRY), LONGEST_RETRY);
    scan->retry_at = min_micros(scan->retry_at, scan->now + wait);
}

/* True if it has just been opened. */
static bool try_entry(Hotplug *hotplug, RosterEntry *entry, Scan *scan)
{
    if (entry->node || entry->left_alone)
        return false;
    Micros failing_for = entry->failing_since ? scan->now - entry->failing_since : 0;
    int error = open_entry(hotplug, entry, failing_for < PATIENCE);
    entry->failing_since = error ? scan->now - failing_for : 0;
    if (error)
        retry_later(scan, failing_for);
    if (error && failing_for >= PATIENCE)
        problem_set(&scan->problem, "cannot use %s (%s): %s", entry->identity.name, entry->path,
                    node_explain(error));
    return entry->node;
}

static void announce(Hotplug *hotplug, const RosterEntry *entry)
{
    drain_lock(hotplug->drain);
    Purpose purpose = purpose_of(&entry->node->decoder);
    drain_unlock(hotplug->drain);
    log_limited(&hotplug->log_limit, "controls: %s (%s): %s", entry->identity.name,
                entry->identity.id, purpose.text);
}

static void open_all(Hotplug *hotplug, Scan *scan)
{
    Roster *roster = &hotplug->roster;
    bool opened[MAX_INPUT_DEVICES] = {};
    deck_keep_seats(drain_lock(hotplug->drain), scan->now);
    drain_unlock(hotplug->drain);
    for (int i = 0; i < roster->count; i++)
        opened[i] = try_entry(hotplug, &roster->entries[i], scan);
    /* Only now is it known whose each one is. */
    for (int i = 0; i < roster->count; i++)
        if (opened[i])
            announce(hotplug, &roster->entries[i]);
}

static void listen_for_plugs(Hotplug *hotplug, Scan *scan)
{
    int error = hotplug->plugs.monitor ? 0 : plugs_watch(&hotplug->plugs, "input");
    if (error) {
        problem_set(&scan->problem, "cannot listen for new controls: %s", strerror(error));
        retry_later(scan, LONGEST_RETRY);
    }
}

/* Returns when to scan again even if udev says nothing. */
static Micros scan_devices(Hotplug *hotplug)
{
    Scan scan = {.now = clock_now(), .retry_at = NO_DEADLINE};
    listen_for_plugs(hotplug, &scan);
    if (!roster_update(&hotplug->roster, unplugged, hotplug, &scan.problem))
        retry_later(&scan, LONGEST_RETRY);
    if (hotplug->released)
        close_all(hotplug);
    else
        open_all(hotplug, &scan);
    trouble_set(&hotplug->trouble, &scan.problem);
    return scan.retry_at;
}

static void *run(void *argument)
{
    Hotplug *hotplug = argument;
    RateLimit scans = {};
    while (!hotplug->sleeper.stopping) {
        Micros now = clock_now();
        if (plugs_changed(&hotplug->plugs))
            rate_limit_spend(&scans, now, SCAN_COST);
        Micros retry_at = scan_devices(hotplug);
        Micros overdrawn = rate_limit_debt(&scans, now) - SCAN_BURST;
        if (overdrawn > 0)
            sleeper_wait(&hotplug->sleeper, -1, now + overdrawn);
        else
            sleeper_wait(&hotplug->sleeper, plugs_descriptor(&hotplug->plugs), retry_at);
    }
    close_all(hotplug);
    plugs_close(&hotplug->plugs);
    return nullptr;
}

bool hotplug_start(Hotplug *hotplug, Drain *drain, Problem *problem)
{
    hotplug->drain = drain;
    hotplug->trouble = NO_TROUBLE;
    return sleeper_start(&hotplug->sleeper, "control-plugs", run, hotplug, problem);
}

void hotplug_stop(Hotplug *hotplug)
{
    sleeper_stop(&hotplug->sleeper);
}

void hotplug_release(Hotplug *hotplug, bool released)
{
    hotplug->released = released;
    sleeper_wake(&hotplug->sleeper);
}
