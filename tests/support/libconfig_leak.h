/* libconfig does not free a string at which it finds a syntax error. Include this in one file. */
#pragma once

const char *__lsan_default_suppressions(void)
{
    return "leak:libconfig.so";
}

const char *__lsan_default_options(void)
{
    return "print_suppressions=0";
}
