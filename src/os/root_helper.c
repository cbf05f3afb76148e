#include "os/root_helper.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

bool root_helper_ask(const char *request, Problem *problem)
{
    static const struct sockaddr_un address = {AF_UNIX, "/run/sandcade-helper"};
    char answer[200] = "";
    int helper = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (helper < 0 || connect(helper, (const struct sockaddr *)&address, sizeof address) != 0 ||
        dprintf(helper, "%s\n", request) < 0 ||
        recv(helper, answer, sizeof answer - 1, MSG_WAITALL) < 0)
        snprintf(answer, sizeof answer, "cannot reach sandcade-helper.socket: %s", strerror(errno));
    if (helper >= 0)
        close(helper);
    answer[strcspn(answer, "\n")] = '\0';
    return strcmp(answer, "done") == 0 ||
           problem_set(problem, "%s", *answer ? answer : "it failed; see the journal");
}
