#include <locale.h>

#include "cli/program.h"

int main(int argc, char **argv)
{
    /* Files are UTF-8 whatever the user's locale is, and numbers keep their decimal point. */
    setlocale(LC_CTYPE, "C.UTF-8");
    return (int)program_run(argc, argv);
}
