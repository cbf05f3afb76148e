/* Reads an HDMI card's ELD, which is the driver's summary of the sound that the screen takes. */
#pragma once

#include <alsa/asoundlib.h>

/*
 * Returns true if the screen on that device of the card has no speakers. This may open the device
 * for a moment, so do not call it while the screen is being probed or is blanked.
 */
bool eld_screen_has_no_speakers(snd_ctl_t *control, const char *card_id, int device);
