/*
 * A plugin for QEMU 7.2's qemu-user, which runs `sandcade simulate --screen`. For each frame it
 * logs the instructions in the tick and the drawing, and then those in the panel's bot. Debian
 * ships no header for plugins, so the few calls that this uses are declared here.
 */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef struct qemu_plugin_tb Block;
typedef struct qemu_plugin_insn Instruction;
typedef void Translated(uint64_t plugin, Block *block);
typedef void Entered(unsigned processor, void *data);

constexpr int INLINE_ADD = 0;
constexpr int NO_REGISTERS = 0;

void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t plugin, Translated *callback);
void qemu_plugin_register_vcpu_tb_exec_cb(Block *block, Entered *callback, int flags, void *data);
void qemu_plugin_register_vcpu_tb_exec_inline(Block *block, int operation, void *sum, uint64_t by);
size_t qemu_plugin_tb_n_insns(const Block *block);
Instruction *qemu_plugin_tb_get_insn(const Block *block, size_t index);
const char *qemu_plugin_insn_symbol(const Instruction *instruction);
void qemu_plugin_outs(const char *text);

const int qemu_plugin_version = 1;

static uint64_t uncharged, frame, bot, ignored;
static uint64_t *account = &ignored;

/* Instructions are charged to whichever of these functions was running last. */
static const struct {
    const char *name;
    uint64_t *account;
} markers[] = {{"cabinet_tick", &frame},
               {"cabinet_draw", &frame},
               {"autoplay_tick", &bot},
               {"runner_tick", &ignored},
               {"scaler_draw", nullptr}};

static void enter_marker(unsigned, void *next_account)
{
    *account += uncharged;
    uncharged = 0;
    account = next_account ? next_account : &ignored;
    if (next_account || !frame)
        return;
    char line[48];
    snprintf(line, sizeof line, "%" PRIu64 " %" PRIu64 "\n", frame, bot);
    qemu_plugin_outs(line);
    frame = bot = 0;
}

static void instrument(uint64_t, Block *block)
{
    qemu_plugin_register_vcpu_tb_exec_inline(block, INLINE_ADD, &uncharged,
                                             qemu_plugin_tb_n_insns(block));
    const char *function = qemu_plugin_insn_symbol(qemu_plugin_tb_get_insn(block, 0));
    for (size_t i = 0; function && i < sizeof markers / sizeof *markers; i++) {
        if (strcmp(function, markers[i].name) == 0)
            qemu_plugin_register_vcpu_tb_exec_cb(block, enter_marker, NO_REGISTERS,
                                                 markers[i].account);
    }
}

int qemu_plugin_install(uint64_t plugin, const void *, int, char **)
{
    qemu_plugin_register_vcpu_tb_trans_cb(plugin, instrument);
    return 0;
}
