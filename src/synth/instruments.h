/* The instruments that more than one song uses. */
#pragma once

#include "synth/patch.h"

extern const Patch instrument_kick, instrument_snare, instrument_hat, instrument_shaker;
extern const Patch instrument_bass, instrument_pad, instrument_pluck, instrument_lead;
