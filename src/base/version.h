#pragma once

#define SANDCADE_VERSION "0.2.0"
