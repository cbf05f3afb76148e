/* sandcade-window: the cabinet in a desktop window, for trying it out. */
#include <SDL.h>
#include <locale.h>

#include "cli/options.h"
#include "window/preview.h"

/* This exit status tells `make run` to try another way to play. */
constexpr int EXIT_NO_DESKTOP = 3;

static const char usage[] = "Usage: sandcade-window [--config FILE] [--state-dir DIR]\n";

static ExitStatus play(const Options *options)
{
    Problem problem = {""};
    Runner *runner = runner_open(&options->runner, &problem);
    if (!runner)
        return command_fail(EXIT_FAILED, &problem);
    ExitStatus status =
        preview_run(runner, &problem) ? EXIT_DONE : command_fail(EXIT_FAILED, &problem);
    return runner_close(runner, &problem) ? status : command_fail(EXIT_FAILED, &problem);
}

static int play_on_desktop(const Options *options)
{
    /* Left to choose, SDL would settle for a window that nobody can see. */
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,wayland");
    if (SDL_Init(SDL_INIT_VIDEO) < 0) {
        fprintf(stderr, "sandcade: cannot reach a desktop: %s\n", SDL_GetError());
        return EXIT_NO_DESKTOP;
    }
    /* An input method would swallow keys that are held. */
    SDL_StopTextInput();
    ExitStatus status = play(options);
    SDL_Quit();
    return (int)status;
}

int main(int argc, char **argv)
{
    setlocale(LC_CTYPE, "C.UTF-8");
    Options options;
    Problem problem;
    if (!options_parse(&options, argc, argv, &problem))
        return (int)command_fail(EXIT_BAD_INPUT, &problem);
    if (options.command == COMMAND_RUN)
        return play_on_desktop(&options);
    fputs(usage, options.command == COMMAND_HELP ? stdout : stderr);
    return options.command == COMMAND_HELP ? EXIT_DONE : EXIT_BAD_INPUT;
}
