/* The former names of store/runner.h, until their last users have moved. */
#pragma once

#include "store/runner.h"

typedef Runner Session;
typedef RunnerOptions SessionOptions;
#define session_open runner_open
#define session_close runner_close
#define session_cabinet runner_cabinet
#define session_tick runner_tick
#define session_reload runner_reload
