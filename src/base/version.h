#pragma once

#define SANDCADE_VERSION "0.1.0"
