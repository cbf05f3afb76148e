#include "platform/controls/hotplug.h"

#include <errno.h>
#include <string.h>

#include "platform/controls/device_summary.h"

/* A device that keeps reconnecting causes at most five scans a second, after a first burst. */
constexpr Micros SCAN_COST = 200 * MILLISECOND;
constexpr Micros SCAN_BURST = 20 * SCAN_COST;
/* The wait before another try is as long as the node has been failing, within these limits. */
constexpr Micros SHORTEST_RETRY = 100 * MILLISECOND;
constexpr Micros LONGEST_RETRY = 3 * SECOND;
/* This is long enough for udev to set a new node's permissions, or for a finger to leave a key. */
constexpr Micros GRACE_TIME = 700 * MILLISECOND;

/* One scan of the devices, with what it failed to do and when to try again. */
typedef struct {
    Micros now, retry_at;
    Problem problem;
} Scan;

static void close_entry(Hotplug *hotplug, DeviceEntry *entry)
{
    if (!entry->node)
        return;
    input_thread_remove(hotplug->reader, entry->node);
    evdev_node_close(entry->node);
    entry->node = nullptr;
}

static void close_all(Hotplug *hotplug)
{
    for (int i = 0; i < hotplug->list.count; i++)
        close_entry(hotplug, &hotplug->list.entries[i]);
}

static void unplugged(void *context, DeviceEntry *entry)
{
    Hotplug *hotplug = context;
    if (entry->node)
        log_limited(&hotplug->log_limit, "controls: %s (%s) was unplugged", entry->identity.name,
                    entry->identity.id);
    close_entry(hotplug, entry);
}

/* These keys launch us or switch to us. If grabbed while down, they stay down for the console. */
static bool launch_keys_are_down(const EvdevNode *node)
{
    const bool *down = node->decoder.profile.capabilities.keys_down;
    return down[KEY_ENTER] || down[KEY_KPENTER] || down[KEY_LEFTCTRL] || down[KEY_RIGHTCTRL] ||
           down[KEY_LEFTALT] || down[KEY_RIGHTALT];
}

static int take(Hotplug *hotplug, EvdevNode *node, bool in_grace)
{
    if (in_grace && launch_keys_are_down(node))
        return EAGAIN;
    int error = evdev_node_grab(node);
    return error ? error : input_thread_add(hotplug->reader, node);
}

static int open_entry(Hotplug *hotplug, DeviceEntry *entry, bool in_grace)
{
    EvdevNode *node;
    int error = evdev_node_open(entry->path, &entry->identity, &node);
    if (error)
        return error;
    entry->left_alone = node->decoder.profile.use == USE_LEFT_ALONE;
    if (!entry->left_alone)
        error = take(hotplug, node, in_grace);
    if (error || entry->left_alone)
        evdev_node_close(node);
    else
        entry->node = node;
    return error;
}

static void retry_later(Scan *scan, Micros wait)
{
    wait = min_micros(max_micros(wait, SHORTEST_RETRY), LONGEST_RETRY);
    scan->retry_at = min_micros(scan->retry_at, scan->now + wait);
}

/* Returns true if this call opened the node. */
static bool try_entry(Hotplug *hotplug, DeviceEntry *entry, Scan *scan)
{
    if (entry->node || entry->left_alone)
        return false;
    Micros failing_for = entry->failing_since ? scan->now - entry->failing_since : 0;
    int error = open_entry(hotplug, entry, failing_for < GRACE_TIME);
    entry->failing_since = error ? scan->now - failing_for : 0;
    if (error)
        retry_later(scan, failing_for);
    if (error && failing_for >= GRACE_TIME)
        problem_set(&scan->problem, "cannot use %s (%s): %s", entry->identity.name, entry->path,
                    evdev_node_explain(error));
    return entry->node;
}

static void announce(Hotplug *hotplug, const DeviceEntry *entry)
{
    input_thread_lock(hotplug->reader);
    DeviceSummary summary = device_summary_of(&entry->node->decoder);
    input_thread_unlock(hotplug->reader);
    log_limited(&hotplug->log_limit, "controls: %s (%s): %s", entry->identity.name,
                entry->identity.id, summary.text);
}

static void open_all(Hotplug *hotplug, Scan *scan)
{
    DeviceList *list = &hotplug->list;
    bool opened[MAX_INPUT_DEVICES] = {};
    input_mapper_keep_slots(input_thread_lock(hotplug->reader), scan->now);
    input_thread_unlock(hotplug->reader);
    for (int i = 0; i < list->count; i++)
        opened[i] = try_entry(hotplug, &list->entries[i], scan);
    /* Devices are logged last, because only now is it known which player has each. */
    for (int i = 0; i < list->count; i++)
        if (opened[i])
            announce(hotplug, &list->entries[i]);
}

static void listen_for_plugs(Hotplug *hotplug, Scan *scan)
{
    int error = hotplug->monitor.monitor ? 0 : device_monitor_open(&hotplug->monitor, "input");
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
    if (!device_list_update(&hotplug->list, unplugged, hotplug, &scan.problem))
        retry_later(&scan, LONGEST_RETRY);
    if (hotplug->released)
        close_all(hotplug);
    else
        open_all(hotplug, &scan);
    shared_problem_set(&hotplug->problem, &scan.problem);
    return scan.retry_at;
}

static void run(void *argument)
{
    Hotplug *hotplug = argument;
    RateLimit scans = {};
    while (!thread_is_stopping(&hotplug->thread)) {
        Micros now = clock_now();
        if (device_monitor_changed(&hotplug->monitor))
            rate_limit_spend(&scans, now, SCAN_COST);
        Micros retry_at = scan_devices(hotplug);
        Micros overdrawn = rate_limit_debt(&scans, now) - SCAN_BURST;
        if (overdrawn > 0)
            thread_sleep(&hotplug->thread, -1, now + overdrawn);
        else
            thread_sleep(&hotplug->thread, device_monitor_descriptor(&hotplug->monitor), retry_at);
    }
    close_all(hotplug);
    device_monitor_close(&hotplug->monitor);
}

bool hotplug_start(Hotplug *hotplug, InputThread *reader, Problem *problem)
{
    hotplug->reader = reader;
    hotplug->problem = SHARED_PROBLEM_NONE;
    return thread_start(&hotplug->thread, "control-plugs", run, hotplug, problem);
}

void hotplug_stop(Hotplug *hotplug)
{
    thread_stop(&hotplug->thread);
}

void hotplug_release(Hotplug *hotplug, bool released)
{
    hotplug->released = released;
    thread_wake(&hotplug->thread);
}
