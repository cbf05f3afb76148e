/* time_scene GAME SEED: prints the mean seconds a frame takes at 1080p, over a whole game. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/scenes.h"

int main(int argc, char **argv)
{
    if (argc != 3)
        return EXIT_FAILURE;
    Scene scene = {.screen = SCREEN_PLAY,
                   .game = argv[1],
                   .viewport = {.pixels = {1920, 1080}},
                   .seed = (uint32_t)strtoul(argv[2], nullptr, 10)};
    printf("%.9f\n", scene_frame_seconds(&scene));
    return 0;
}
