/*
 * Lays the operator's bindings over the built-in layouts.
 *
 * A binding counts only while a device that has its source is attached. That source then does
 * nothing else, and the control's built-in sources stop working: on every device for a coin or
 * service, and otherwise on those that some binding uses. So a spare keyboard always works the
 * menu. The built-in test switch is never switched off, and can be given another job only while
 * the test control has a binding that counts.
 */
#pragma once

#include "cabinet/settings.h"
#include "platform/controls/decoder.h"

void bindings_apply(Decoder *const *devices, int count, const Settings *settings);
