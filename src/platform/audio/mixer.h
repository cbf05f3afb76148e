/* A card's own volume controls. */
#pragma once

/* Turns on the outputs that are muted or at nothing. A level that somebody has set is left. */
void mixer_unmute(int card_number);
