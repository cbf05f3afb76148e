#include "platform/display/console.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/kd.h>
#include <linux/major.h>
#include <linux/vt.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <termios.h>
#include <unistd.h>

#include "os/log.h"

/* Returns 0 if the descriptor is not a virtual terminal. */
static int terminal_number(int fd)
{
    struct stat status;
    if (fstat(fd, &status) != 0 || !S_ISCHR(status.st_mode) || major(status.st_rdev) != TTY_MAJOR)
        return 0;
    return minor(status.st_rdev) <= MAX_NR_CONSOLES ? (int)minor(status.st_rdev) : 0;
}

/* sudo puts a pseudo-terminal between us and the console, but root can open the one in front. */
static int open_front_terminal()
{
    int fd = open("/dev/tty0", O_RDWR | O_NOCTTY | O_CLOEXEC);
    struct vt_mode switching;
    int drawing;
    bool is_free = ioctl(fd, VT_GETMODE, &switching) == 0 && switching.mode == VT_AUTO &&
                   ioctl(fd, KDGETMODE, &drawing) == 0 && drawing == KD_TEXT;
    if (fd >= 0 && !is_free)
        close(fd);
    return is_free ? fd : -1;
}

static void mute(Console *console)
{
    /* If the keyboard is off already, the last run was killed before it could restore it. */
    if (ioctl(console->fd, KDGKBMODE, &console->keyboard_mode) != 0 ||
        console->keyboard_mode == K_OFF)
        console->keyboard_mode = K_UNICODE;
    if (ioctl(console->fd, KDSKBMODE, K_OFF) != 0 ||
        ioctl(console->fd, KDSETMODE, KD_GRAPHICS) != 0)
        log_line("console: cannot turn off its text and keys: %s", strerror(errno));
}

void console_open(Console *console, bool muted)
{
    int number = terminal_number(STDIN_FILENO);
    int fd = number ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0) : open_front_terminal();
    *console = (Console){.fd = fd, .muted = muted};
    if (fd < 0)
        return;
    struct vt_mode switching = {
        .mode = VT_PROCESS, .relsig = CONSOLE_LEAVE_SIGNAL, .acqsig = CONSOLE_RETURN_SIGNAL};
    if (ioctl(fd, VT_SETMODE, &switching) != 0)
        log_line("console: cannot follow switching: %s", strerror(errno));
    if (muted)
        mute(console);
    if (number)
        console_switch_to(console, number);
}

/* Going from graphics to text is what makes the kernel put the console's own picture back. */
void console_redraw(const Console *console)
{
    if (console->fd >= 0 && !console->muted && ioctl(console->fd, KDSETMODE, KD_GRAPHICS) == 0)
        ioctl(console->fd, KDSETMODE, KD_TEXT);
}

void console_close(Console *console)
{
    if (console->fd < 0)
        return;
    console_leave(console);
    if (console->muted) {
        ioctl(console->fd, KDSETMODE, KD_TEXT);
        ioctl(console->fd, KDSKBMODE, console->keyboard_mode);
    }
    ioctl(console->fd, VT_SETMODE, &(struct vt_mode){.mode = VT_AUTO});
    /* Whatever was typed on a keyboard that we could not grab must not reach the shell. */
    tcflush(console->fd, TCIFLUSH);
    close(console->fd);
}

void console_signal(Console *console, int signal)
{
    if (console->fd < 0)
        return;
    console->state = signal == CONSOLE_LEAVE_SIGNAL ? CONSOLE_LEAVING : CONSOLE_OURS;
    if (console->state == CONSOLE_OURS)
        ioctl(console->fd, VT_RELDISP, VT_ACKACQ);
}

/* The kernel refuses if it had not asked, and then the terminal is still ours. */
void console_leave(Console *console)
{
    if (console->state == CONSOLE_LEAVING)
        console->state = ioctl(console->fd, VT_RELDISP, 1) == 0 ? CONSOLE_AWAY : CONSOLE_OURS;
}

void console_switch_to(const Console *console, int number)
{
    if (console->fd >= 0 && ioctl(console->fd, VT_ACTIVATE, number) != 0)
        log_line("console: cannot switch to terminal %d: %s", number, strerror(errno));
}
