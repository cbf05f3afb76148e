#include "platform/controls/capabilities.h"

#include <string.h>

Input capabilities_input_of(const Source *source)
{
    unsigned code = (unsigned)source->code;
    if (source->kind == SOURCE_KEY && code < KEY_CNT)
        return source->code;
    if (source->kind == SOURCE_AXIS && code < ABS_CNT)
        return AXIS_INPUT(source->code, source->sign);
    if (source->kind == SOURCE_ROLL && code < REL_CNT)
        return ROLL_INPUT(source->code, source->sign);
    return NO_INPUT;
}

static Source source_on_any_device(Input input)
{
    if (input < FIRST_AXIS_INPUT)
        return (Source){.kind = SOURCE_KEY, .code = input};
    bool rolls = input >= FIRST_ROLL_INPUT;
    int half = input - (rolls ? FIRST_ROLL_INPUT : FIRST_AXIS_INPUT);
    return (Source){
        .kind = rolls ? SOURCE_ROLL : SOURCE_AXIS, .code = half / 2, .sign = half % 2 ? 1 : -1};
}

Source capabilities_source_of(Input input, const char device[DEVICE_ID_BYTES])
{
    Source source = source_on_any_device(input);
    memcpy(source.device, device, sizeof source.device);
    return source;
}

bool capabilities_include(const Capabilities *capabilities, Input input)
{
    if (input >= FIRST_ROLL_INPUT)
        return capabilities->rolls[(input - FIRST_ROLL_INPUT) / 2];
    if (input >= FIRST_AXIS_INPUT)
        return capabilities->axes[(input - FIRST_AXIS_INPUT) / 2];
    return input != NO_INPUT && capabilities->keys[input];
}

int capabilities_count_keys(const Capabilities *capabilities, int first, int last)
{
    int count = 0;
    for (int code = first; code <= last; code++)
        count += capabilities->keys[code];
    return count;
}
