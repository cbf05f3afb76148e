/* `sandcade devices`: what is attached, and what the cabinet would make of it. */
#include "cli/command.h"

#include "platform/audio/audio.h"
#include "platform/controls/controls.h"
#include "platform/display/display.h"

ExitStatus command_devices(const Options *options)
{
    if (options->watch)
        return command_watch(options);
    Settings settings;
    command_settings(options, &settings);
    char connector[FACT_BYTES];
    display_list(stdout, &settings, connector);
    putchar('\n');
    controls_list(stdout, &settings);
    putchar('\n');
    audio_list(stdout, settings.audio.card, connector);
    return EXIT_DONE;
}
