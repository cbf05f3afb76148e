/* The one unit of time in the core. */
#pragma once

enum { TICKS_PER_SECOND = 60, TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND };
