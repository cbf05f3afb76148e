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
/* The wait lets udev set a new node's permissions, and a finger leave a key. */
constexpr Micros GRACE_TIME = 700 * MILLISECOND;

/* One scan of the devices, with what it failed to do and when to try again. */
typedef struct {
    Micros now, retry_at;
    IgnoredDevices to_ignore;
    ScanResult result;
    Problem problem;
} Scan;

/* A node's name in the descriptor store is that of its file, such as "event3". */
static const char *stored_name(const DeviceEntry *entry)
{
    return basename(entry->path);
}

static void close_node(Hotplug *hotplug, DeviceEntry *entry)
{
    if (!entry->node)
        return;
    input_thread_remove(hotplug->reader, entry->node);
    evdev_node_close(entry->node);
    entry->node = nullptr;
}

static void close_entry(Hotplug *hotplug, DeviceEntry *entry)
{
    if (entry->node)
        fd_store_remove(hotplug->store, stored_name(entry));
    close_node(hotplug, entry);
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

/* These two return 0, or an errno value. They set entry->node unless the node is left alone. */
static int open_entry(Hotplug *hotplug, DeviceEntry *entry, bool in_grace)
{
    EvdevNode *node;
    int error = device_entry_open(entry, &node);
    if (error)
        return error;
    entry->left_alone = node->decoder.profile.use == USE_LEFT_ALONE;
    if (!entry->left_alone)
        error = in_grace && launch_keys_are_down(node) ? EAGAIN : evdev_node_grab(node);
    if (error || entry->left_alone) {
        evdev_node_close(node);
        return error;
    }
    fd_store_add(hotplug->store, stored_name(entry), node->fd);
    entry->node = node;
    return 0;
}

static int adopt_or_open(Hotplug *hotplug, DeviceEntry *entry, bool in_grace)
{
    int fd = fd_store_take(hotplug->store, stored_name(entry));
    if (fd < 0)
        return open_entry(hotplug, entry, in_grace);
    int error = evdev_node_adopt(fd, &entry->identity, &entry->node);
    if (error)
        fd_store_remove(hotplug->store, stored_name(entry));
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
    int error = adopt_or_open(hotplug, entry, failing_for < GRACE_TIME);
    entry->failing_since = error ? scan->now - failing_for : 0;
    if (entry->node)
        input_thread_add(hotplug->reader, entry->node);
    if (error)
        retry_later(scan, failing_for);
    if (error && failing_for < GRACE_TIME)
        scan->result.finished = false;
    else if (error)
        problem_set(&scan->problem, "cannot use %s (%s): %s", entry->identity.name, entry->path,
                    evdev_node_explain(error));
    return entry->node;
}

/* The node is still plugged in, so it is opened again. That counts against the rate of scans. */
static void close_if_failed(Hotplug *hotplug, DeviceEntry *entry, const Scan *scan)
{
    if (!entry->node || !entry->node->failed)
        return;
    log_limited(&hotplug->log_limit, "controls: cannot read %s (%s); opening it again",
                entry->identity.name, entry->identity.id);
    rate_limit_spend(&hotplug->scans, scan->now, SCAN_COST);
    close_entry(hotplug, entry);
}

/* Returns true if controls.ignore names the device. */
static bool close_if_ignored(Hotplug *hotplug, DeviceEntry *entry, Scan *scan)
{
    DeviceModel model = identity_model(&entry->identity);
    if (ignored_devices_find(&scan->to_ignore, model) < 0)
        return false;
    close_entry(hotplug, entry);
    attached_devices_add(&scan->result.ignored, model, entry->identity.name, false);
    return true;
}

static void start_reading(Hotplug *hotplug, DeviceEntry *entry, Scan *scan)
{
    input_thread_lock(hotplug->reader);
    DeviceSummary summary = device_summary_of(&entry->node->decoder);
    input_thread_unlock(hotplug->reader);
    int error = input_thread_watch(hotplug->reader, entry->node);
    log_limited(&hotplug->log_limit, "controls: %s (%s): %s", entry->identity.name,
                entry->identity.id, error ? strerror(error) : summary.text);
    if (error) {
        close_entry(hotplug, entry);
        retry_later(scan, LONGEST_RETRY);
    }
}

static void open_all(Hotplug *hotplug, Scan *scan)
{
    DeviceList *list = &hotplug->list;
    InputMapper *mapper = input_thread_lock(hotplug->reader);
    input_mapper_keep_slots(mapper, scan->now);
    scan->to_ignore = mapper->settings.controls.ignore;
    input_thread_unlock(hotplug->reader);

    bool opened[MAX_INPUT_DEVICES] = {};
    for (int i = 0; i < list->count; i++) {
        DeviceEntry *entry = &list->entries[i];
        close_if_failed(hotplug, entry, scan);
        opened[i] = !close_if_ignored(hotplug, entry, scan) && try_entry(hotplug, entry, scan);
    }
    /* Reading starts last, because what each device does depends on which others there are. */
    for (int i = 0; i < list->count; i++)
        if (opened[i])
            start_reading(hotplug, &list->entries[i], scan);
}

static void release_all(Hotplug *hotplug, Scan *scan)
{
    for (int i = 0; i < hotplug->list.count; i++)
        close_entry(hotplug, &hotplug->list.entries[i]);
    scan->result.finished = false;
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
    Scan scan = {.now = clock_now(), .retry_at = NO_DEADLINE, .result.finished = true};
    scan.result.boot_is_over = scan.now >= BOOT_TIME;
    if (!scan.result.boot_is_over)
        scan.retry_at = BOOT_TIME;
    listen_for_plugs(hotplug, &scan);
    if (!device_list_update(&hotplug->list, unplugged, hotplug, &scan.problem))
        retry_later(&scan, LONGEST_RETRY);
    (hotplug->released ? release_all : open_all)(hotplug, &scan);
    fd_store_drop_untaken(hotplug->store);

    input_mapper_set_scan(input_thread_lock(hotplug->reader), &scan.result);
    input_thread_unlock(hotplug->reader);
    shared_problem_set(&hotplug->problem, &scan.problem);
    return scan.retry_at;
}

static void run(void *argument)
{
    Hotplug *hotplug = argument;
    while (!thread_is_stopping(&hotplug->thread)) {
        Micros now = clock_now();
        if (device_monitor_changed(&hotplug->monitor))
            rate_limit_spend(&hotplug->scans, now, SCAN_COST);
        Micros retry_at = scan_devices(hotplug);
        Micros overdrawn = rate_limit_debt(&hotplug->scans, now) - SCAN_BURST;
        /* This sleep cannot be woken, or a node that fails at every read would keep ending it. */
        if (overdrawn > 0)
            clock_sleep_until(now + overdrawn);
        else
            thread_sleep(&hotplug->thread, device_monitor_descriptor(&hotplug->monitor), retry_at);
    }
    device_monitor_close(&hotplug->monitor);
}

void hotplug_start(Hotplug *hotplug, InputThread *reader, FdStore *store)
{
    hotplug->reader = reader;
    hotplug->store = store;
    hotplug->problem = SHARED_PROBLEM_NONE;
    thread_start(&hotplug->thread, "control-plugs", run, hotplug);
}

void hotplug_close_nodes(Hotplug *hotplug)
{
    for (int i = 0; i < hotplug->list.count; i++)
        close_node(hotplug, &hotplug->list.entries[i]);
}
