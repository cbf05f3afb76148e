/* Manages the virtual terminal under the picture: switching away and back, and restoring it. */
#pragma once

#include <signal.h>

/* The kernel sends these on a terminal switch. The caller must already have blocked them. */
constexpr int CONSOLE_LEAVE_SIGNAL = SIGUSR1;
constexpr int CONSOLE_RETURN_SIGNAL = SIGUSR2;

typedef enum { CONSOLE_OURS, CONSOLE_LEAVING, CONSOLE_AWAY } ConsoleState;

typedef struct {
    int fd; /* -1 with no virtual terminal, as over SSH; every call is then harmless */
    bool muted;
    int keyboard_mode;
    ConsoleState state;
} Console;

/*
 * A muted console draws no text and takes no keys. That outlives a killed process, so it is only
 * for the service, which comes back; from a shell, the grabs and the display's master do the job.
 */
void console_open(Console *console, bool muted);
void console_close(Console *console);
/*
 * Puts the console's text back once the display has closed. The kernel does so by itself only if
 * nobody else has the card open. Do not call this while another program has the screen.
 */
void console_redraw(const Console *console);

/* Handles CONSOLE_LEAVE_SIGNAL or CONSOLE_RETURN_SIGNAL. */
void console_signal(Console *console, int signal);
/* Lets a switch go ahead, once the display has been given up. */
void console_leave(Console *console);
void console_switch_to(const Console *console, int number);
