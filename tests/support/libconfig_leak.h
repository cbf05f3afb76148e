/* libconfig does not free a string at which it finds a syntax error. Include this in one file. */
#pragma once

const char *__lsan_default_suppressions()
{
    return "leak:libconfig.so";
}

const char *__lsan_default_options()
{
    return "print_suppressions=0";
}
