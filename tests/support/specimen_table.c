#include "support/specimens.h"

#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

#define KEYBOARD "1-127"
#define MOUSE "272-274 REL_X REL_Y REL_WHEEL"
#define HAT "ABS_HAT0X=-1:1:0 ABS_HAT0Y=-1:1:0 "
#define SWITCHED_XY "ABS_X=-1:1:0 ABS_Y=-1:1:0 "
#define ANALOGUE_XY "ABS_X=0:255:127 ABS_Y=0:255:127 "

#define STICK(p, x, y, low, rest, high)                                                            \
    y "=" #low "," y "=" #rest ">" p "-up;" y "=" #high "," y "=" #rest ">" p "-down;" x "=" #low  \
      "," x "=" #rest ">" p "-left;" x "=" #high "," x "=" #rest ">" p "-right;"
#define XY_STICK(p, low, rest, high) STICK(p, "ABS_X", "ABS_Y", low, rest, high)
#define HAT_STICK STICK("p1", "ABS_HAT0X", "ABS_HAT0Y", -1, 0, 1)
#define ARROWS "KEY_UP>p1-up; KEY_DOWN>p1-down; KEY_LEFT>p1-left; KEY_RIGHT>p1-right;"
#define P1_KEYS                                                                                    \
    ARROWS "KEY_LEFTCTRL>p1-a; KEY_LEFTALT>p1-b; KEY_SPACE>p1-a; KEY_LEFTSHIFT>p1-b; KEY_Z>p1-a;"  \
           "KEY_X>p1-b;"
#define P2_KEYS                                                                                    \
    "KEY_R>p2-up; KEY_F>p2-down; KEY_D>p2-left; KEY_G>p2-right; KEY_A>p2-a; KEY_S>p2-b;"           \
    "KEY_Q>p2-a; KEY_W>p2-b; KEY_I>p2-a; KEY_K>p2-b;"
#define STARTS "KEY_1>p1-start; KEY_2>p2-start;"
#define COIN_DOOR "KEY_5>coin1; KEY_6>coin2; KEY_9>service; KEY_F2>test;"
#define MAME_KEYS P1_KEYS P2_KEYS STARTS COIN_DOOR "KEY_TAB>; KEY_ENTER>; KEY_P>; KEY_ESC>;"
#define BALL                                                                                       \
    "REL_X=7 REL_Y=-3>roll 7 -3; REL_Y=1>roll 0 1; REL_WHEEL=1>roll 1 0; 272>p1-a; 273>p1-b;"      \
    "274>p1-start;"
#define NUMBERED_BUTTONS(p, coin) "288>" p "-a; 289>" p "-b; 296>" coin "; 297>" p "-start;"
#define GAMEPAD_BUTTONS(p, coin) "304>" p "-a; 305>" p "-b; 314>" coin "; 315>" p "-start;"

#define DRIVERLESS_BUTTONS "304>p1-a; 305>p1-b; 312>coin1; 313>p1-start; 314>; 315>;"
#define DUAL_AXES SWITCHED_XY "ABS_Z=-1:1:0 ABS_RX=-1:1:0"
#define PACKET(size, x, y)                                                                         \
    " ABS_MT_TOUCH_MAJOR=" #size " ABS_MT_POSITION_X=" #x " ABS_MT_POSITION_Y=" #y                 \
    " SYN_MT_REPORT=0"

#define I_PAC "Ultimarc I-PAC 2"
#define XIN_MO "Xin-Mo Xin-Mo Dual Arcade"
#define LEFT_ALONE .left_alone = true

/* clang-format off */
const Specimen specimens[] = {
    {"keyboard", BUS_USB, 0x046d, 0xc31c, {
        {"USB Keyboard", "input0", KEYBOARD,
         MAME_KEYS "KEY_F1>; KEY_3>; KEY_POWER>; KEY_5=1,KEY_5=2,KEY_5=2,KEY_5=0>coin1"}}},
    {"i-pac", BUS_USB, 0xd209, 0x0420, {
        {I_PAC, "input0", KEYBOARD, MAME_KEYS},
        {I_PAC, "input1", MOUSE, BALL},
        {I_PAC " System Control", "input1", "KEY_POWER KEY_SLEEP KEY_WAKEUP",
         "KEY_POWER>; KEY_SLEEP>"},
        {I_PAC " Consumer Control", "input1", "113-115 163-166", "KEY_VOLUMEUP>"},
        {I_PAC, "input2", "288-303 704-719 " ANALOGUE_XY HAT "ABS_Z=0:255:127 ABS_RX=0:255:127",
         "288>p1-a; 704>"},
        {I_PAC, "input3", "288-303 " ANALOGUE_XY, "288>p2-a"}}},
    {"i-pac-4", BUS_USB, 0xd209, 0x0430, {{"Ultimarc I-PAC 4", "input0", KEYBOARD, COIN_DOOR}}},
    {"mini-pac", BUS_USB, 0xd209, 0x0440, {{"Ultimarc Mini-PAC", "input0", KEYBOARD, COIN_DOOR}}},
    {"ultimate-io", BUS_USB, 0xd209, 0x0410, {{"Ultimarc I-PAC", "input0", KEYBOARD, COIN_DOOR}}},
    {"j-pac", BUS_USB, 0xd209, 0x0450, {
        {"Ultimarc J-PAC", "input0", KEYBOARD, COIN_DOOR "KEY_F1>service"}}},
    {"x-arcade", BUS_USB, 0xaa55, 0x0101, {
        {"XGaming X-Arcade", "input0", KEYBOARD,
         P1_KEYS P2_KEYS STARTS "KEY_3>coin1; KEY_4>coin2; KEY_5>p1-b; KEY_6>p2-b;"
         "KEY_KP8>p1-up; KEY_KP2>p1-down; KEY_KP4>p1-left; KEY_KP6>p1-right"}}},
    {"x-arcade-adapter", BUS_USB, 0x05f3, 0x0207, {
        {"Xgaming  X-Arcade", "input0", KEYBOARD,
         STARTS "KEY_3>coin1; KEY_4>coin2; KEY_5>p1-b; KEY_6>p2-b"},
        {"Xgaming  X-Arcade", "input1", KEYBOARD, "KEY_4>coin2; KEY_6>p2-b"}}},
    {"older-j-pac", BUS_USB, 0xd208, 0x0310, {
        {"Ultimarc J-PAC", "input0", KEYBOARD, "KEY_F1>service"}}},
    {"picade", BUS_HOST, 0x0001, 0x0001, {
        {"gpio_keys", "gpio-keys/input0",
         "KEY_UP KEY_DOWN KEY_LEFT KEY_RIGHT KEY_LEFTCTRL KEY_LEFTALT KEY_SPACE KEY_LEFTSHIFT "
         "KEY_Z KEY_X KEY_I KEY_O KEY_ENTER KEY_ESC KEY_POWER",
         P1_KEYS "KEY_I>coin1; KEY_O>p1-start; KEY_ENTER>; KEY_ESC>"}}},
    {"gpio-key-overlays", BUS_HOST, 0x0001, 0x0001, {
        {"button@11", "gpio-keys/input0", "KEY_5", "KEY_5>coin1"},
        {"button@1b", "gpio-keys/input0", "KEY_R", "KEY_R>p2-up"}}},

    {"zero-delay", BUS_USB, 0x0079, 0x0006, {
        {"DragonRise Inc.   Generic   USB  Joystick  ", "input0",
         "288-299 ABS_X=0:255:0 ABS_Y=0:255:0 ABS_Z=0:255:0 ABS_RX=0:255:0 ABS_RZ=0:255:0 " HAT,
         "ABS_X=127 ABS_Y=127 ABS_Z=128 ABS_RX=127 ABS_RZ=127>;" XY_STICK("p1", 0, 127, 255)
         HAT_STICK NUMBERED_BUTTONS("p1", "coin1") "290>p1-a; 293>p1-b; 299>;"
         "ABS_Z=0 ABS_RX=255,ABS_Z=128 ABS_RX=127>"}}},
    {"xin-mo", BUS_USB, 0x16c0, 0x05e1, {
        {XIN_MO, "input0", "288-302 " SWITCHED_XY,
         XY_STICK("p1", -1, 0, 1) NUMBERED_BUTTONS("p1", "coin1")},
        {XIN_MO, "input0", "288-302 " SWITCHED_XY,
         XY_STICK("p2", -1, 0, 1) NUMBERED_BUTTONS("p2", "coin2")}}},
    {"xin-mo-unsplit", BUS_USB, 0x16c0, 0x05e1, {
        {XIN_MO, "input0", "288-303 704-709 " DUAL_AXES,
         XY_STICK("p1", -1, 0, 1) NUMBERED_BUTTONS("p1", "coin1")
         STICK("p2", "ABS_Z", "ABS_RX", -1, 0, 1) "299>p2-a; 300>p2-b; 707>coin2; 708>p2-start"}}},
    {"3h-dual", BUS_USB, 0x16c0, 0x75e1, {
        {"3H Dual Arcade 3H Dual Arcade", "input0", "288-311 " DUAL_AXES,
         NUMBERED_BUTTONS("p1", "coin1") "295>p1-b; 298>; 300>p2-a; 307>p2-b; 308>coin2;"
         "309>p2-start; 310>; 311>;" STICK("p2", "ABS_Z", "ABS_RX", -1, 0, 1)}}},
    {"3h-dual-split", BUS_USB, 0x16c0, 0x75e1, {
        {"3H Dual Arcade 3H Dual Arcade", "input0", "288-299 " SWITCHED_XY, "295>p1-b"},
        {"3H Dual Arcade 3H Dual Arcade", "input0", "288-299 " SWITCHED_XY, "295>p2-b"}}},
    {"dual-gamepad", BUS_USB, 0x1209, 0x0007, {
        {"Dual encoder", "input0", "304-333 " DUAL_AXES,
         XY_STICK("p1", -1, 0, 1) STICK("p2", "ABS_Z", "ABS_RX", -1, 0, 1)
         "304>p1-a; 312>coin1; 313>p1-start; 314>; 315>; 319>p2-a; 320>p2-b; 327>coin2;"
         "328>p2-start; 330>"}}},
    {"eight-buttons", BUS_USB, 0x2341, 0x8036, {
        {"Arduino Leonardo", "input2", "288-295 " ANALOGUE_XY, "288>p1-a; 294>p1-a; 295>p1-b"}}},
    {"control-block", BUS_USB, 0x0001, 0x0001, {
        {"ControlBlock Arcade Gamepad", "", "304-315 ABS_X=0:4:2 ABS_Y=0:4:2",
         XY_STICK("p1", 0, 2, 4) GAMEPAD_BUTTONS("p1", "coin1") "312>; 313>"}}},
    {"gp2040-generic", BUS_USB, 0x10c4, 0x82c0, {
        {"Open Stick Community GP2040-CE (Generic)", "input0",
         "304-319 704-719 " ANALOGUE_XY HAT "ABS_Z=0:255:127 ABS_RZ=0:255:127",
         HAT_STICK DRIVERLESS_BUTTONS "704>"}}},
    {"mk-arcade", BUS_PARPORT, 0x0001, 0x0001, {
        {"GPIO Controller 1", "input0", "304-315 " SWITCHED_XY,
         XY_STICK("p1", -1, 0, 1) GAMEPAD_BUTTONS("p1", "coin1") "312>; 313>"},
        {"GPIO Controller 2", "input1", "304-315 " SWITCHED_XY,
         XY_STICK("p2", -1, 0, 1) GAMEPAD_BUTTONS("p2", "coin2")}}},
    {"xbox", BUS_USB, 0x045e, 0x028e, {
        {"Microsoft X-Box 360 pad", "input0",
         "304 305 307 308 310 311 314-318 ABS_X=-32768:32767:1900 ABS_Y=-32768:32767:-2000 "
         "ABS_RX=-32768:32767:0 ABS_RY=-32768:32767:0 ABS_Z=0:255:0 ABS_RZ=0:255:0 " HAT,
         XY_STICK("p1", -32768, 2000, 32767) HAT_STICK GAMEPAD_BUTTONS("p1", "coin1")
         "ABS_X=-2000,ABS_X=6000>; ABS_Z=255,ABS_Z=0>; ABS_RX=32767,ABS_RX=0>; 316>"}}},
    {"xpad-fight-stick", BUS_USB, 0x0738, 0x4718, {
        {"Mad Catz FightStick", "input0", "304 305 307 308 310-316 704-707",
         "704>p1-left; 705>p1-right; 706>p1-up; 707>p1-down; 312>;"
         GAMEPAD_BUTTONS("p1", "coin1")}}},
    {"driverless-pad", BUS_USB, 0x0f0d, 0x0011, {
        {"Arcade Stick", "input0", "304-316 " ANALOGUE_XY HAT, HAT_STICK DRIVERLESS_BUTTONS}}},
    {"driverless-14", BUS_USB, 0x0f0d, 0x0092, {
        {"Fight Stick", "input0", "304-317 " ANALOGUE_XY HAT, DRIVERLESS_BUTTONS}}},
    {"driverless-12", BUS_USB, 0x1209, 0x0008, {
        {"Gamepad", "input0", "304-315 " ANALOGUE_XY, DRIVERLESS_BUTTONS}}},
    {"long-joystick", BUS_USB, 0x1209, 0x0009, {
        {"Joystick", "input0", "288-319 " ANALOGUE_XY,
         NUMBERED_BUTTONS("p1", "coin1") "312>; 313>; 314>; 315>"}}},
    {"odd-ranges", BUS_USB, 0x1209, 0x0001, {
        {"Home-made stick", "input0", "288-291 ABS_X=100:1100:350 ABS_Y=100:1100:350",
         XY_STICK("p1", 100, 340, 1100) "ABS_X=600,ABS_X=350>"}}},
    {"dualshock", BUS_USB, 0x054c, 0x0268, {
        {"PLAYSTATION(R)3 Controller", "input0", "304 305 307 308 310-318 544-547 " ANALOGUE_XY,
         "544>p1-up; 545>p1-down; 546>p1-left; 547>p1-right;" GAMEPAD_BUTTONS("p1", "coin1")},
        {"PLAYSTATION(R)3 Controller Motion Sensors", "input0",
         "INPUT_PROP_ACCELEROMETER ABS_X=-512:511:0 ABS_Y=-512:511:0 ABS_Z=-512:511:0",
         "ABS_X=500 ABS_Y=-500 ABS_Z=9,ABS_X=-500>", LEFT_ALONE},
        {"Wireless Controller Touchpad", "input0",
         "INPUT_PROP_POINTER INPUT_PROP_BUTTONPAD BTN_LEFT BTN_TOUCH BTN_TOOL_FINGER "
         "ABS_X=0:1919:0 ABS_Y=0:941:0",
         "BTN_TOUCH=1 ABS_X=1919 ABS_Y=9,BTN_TOUCH=0>; BTN_LEFT>", LEFT_ALONE}}},
    {"dualsense", BUS_BLUETOOTH, 0x054c, 0x0ce6, {
        {"DualSense Wireless Controller", "",
         "304 305 307 308 310-318 " ANALOGUE_XY HAT "ABS_Z=0:255:0 ABS_RZ=0:255:0",
         XY_STICK("p1", 0, 128, 255) HAT_STICK GAMEPAD_BUTTONS("p1", "coin1") "312>; 313>"}}},
    {"switch-pro", BUS_USB, 0x057e, 0x2009, {
        {"Nintendo Switch Pro Controller", "input0",
         "304 305 307-318 ABS_X=-32767:32767:0 ABS_Y=-32767:32767:0 " HAT,
         XY_STICK("p1", -32767, 900, 32767) GAMEPAD_BUTTONS("p1", "coin1") "312>; 313>"}}},
    {"8bitdo", BUS_USB, 0x2dc8, 0x6001, {
        {"8Bitdo SN30 Pro", "input0", "304-318 " ANALOGUE_XY HAT,
         HAT_STICK GAMEPAD_BUTTONS("p1", "coin1") "312>; 313>"}}},
    {"snes-pad", BUS_USB, 0x081f, 0xe401, {
        {"USB gamepad", "input0", "288-297 " ANALOGUE_XY,
         XY_STICK("p1", 0, 127, 255) NUMBERED_BUTTONS("p1", "coin1")}}},
    {"ibuffalo", BUS_USB, 0x0583, 0x2060, {
        {"USB,2-axis 8-button gamepad", "input0", "288-295 " ANALOGUE_XY,
         "288>p1-a; 289>p1-b; 294>coin1; 295>p1-start"}}},
    {"plain-buttons", BUS_USB, 0x1209, 0x0004, {
        {"Home-made panel", "input0", "256-265 " HAT,
         HAT_STICK "256>p1-a; 257>p1-b; 264>coin1; 265>p1-start"}}},
    {"button-box", BUS_USB, 0x1209, 0x0005, {
        {"Button box", "input0", "288-299", NUMBERED_BUTTONS("p1", "coin1")}}},

    {"u-trak", BUS_USB, 0xd209, 0x15a1, {{"Ultimarc U-Trak", "input0", MOUSE, BALL}}},
    {"x-arcade-ball", BUS_USB, 0x1241, 0x1111, {{"HID 1241:1111", "input0", MOUSE, BALL}}},
    {"bare-ball", BUS_USB, 0x1209, 0x0002, {
        {"Trackball", "input0", "REL_X REL_Y", "REL_X=-1200 REL_Y=1200>roll -1200 1200"}}},
    {"spinner", BUS_USB, 0xd209, 0x1501, {
        {"Ultimarc SpinTrak", "input0", "REL_X", "REL_X=-5>roll -5 0"}}},
    {"dial", BUS_USB, 0x077d, 0x0410, {
        {"Griffin PowerMate", "input0", "REL_DIAL BTN_0",
         "REL_DIAL=2>roll 2 0; BTN_0>p1-a"}}},
    {"mouse-spinner", BUS_USB, 0xd209, 0x1502, {{"Ultimarc SpinTrak", "input0", MOUSE, BALL}}},
    {"egret-paddle", BUS_USB, 0x0ae4, 0x0701, {
        {"Paddle and Trackball Controller", "input0", MOUSE " 275 276 REL_WHEEL_HI_RES",
         BALL "REL_WHEEL=-4 REL_WHEEL_HI_RES=-480>roll -4 0; 275>p1-a"}}},
    {"wheel-spinner", BUS_USB, 0x1209, 0x000a, {
        {"Knob", "input0", "REL_WHEEL", "REL_WHEEL=3>roll 3 0"}}},
    {"rotary-encoder", BUS_HOST, 0, 0, {
        {"rotary@4", "", "ABS_X=0:24:0",
         "ABS_X=1>roll 1 0; ABS_X=0>roll -1 0; ABS_X=23>roll -1 0; ABS_X=1>roll 2 0"}}},
    {"absolute-spinner", BUS_USB, 0x1209, 0x000b, {
        {"Knob", "input0", "ABS_WHEEL=0:255:250",
         "ABS_WHEEL=255>roll 5 0; ABS_WHEEL=2>roll 3 0; ABS_WHEEL=254>roll -4 0"}}},
    {"media-keys", BUS_USB, 0x046d, 0xc31d, {
        {"USB Keyboard Consumer Control", "input1", "113-115 REL_HWHEEL", "REL_HWHEEL=1>"}}},
    {"gaming-mouse", BUS_USB, 0x046d, 0xc08b, {
        {"Gaming Mouse", "input0", MOUSE " 275-291", BALL},
        {"Gaming Mouse Keyboard", "input1", KEYBOARD, ""}}},
    {"keyboard-with-pad", BUS_USB, 0x046d, 0x404d, {
        {"Logitech K400 Plus", "input2:1", KEYBOARD " " MOUSE " ABS_VOLUME=1:767:0",
         ARROWS STARTS BALL}}},
    {"two-way-mouse", BUS_USB, 0x1209, 0x0006, {
        {"Remote console mouse", "input0", MOUSE " ABS_X=0:32767:0 ABS_Y=0:32767:0",
         BALL "ABS_X=32767 ABS_Y=9>"}}},

    {"touch-screen", BUS_I2C, 0x0416, 0x038f, {
        {"Goodix Capacitive TouchScreen", "input/ts",
         "INPUT_PROP_DIRECT BTN_TOUCH 59-64 ABS_X=0:799:0 ABS_Y=0:479:0",
         "KEY_F2>; BTN_TOUCH=1 ABS_X=799 ABS_Y=479,BTN_TOUCH=0>touch 1000 1000,lift"}}},
    {"resistive-screen", BUS_SPI, 0, 0, {
        {"ADS7846 Touchscreen", "spi0.1/input0",
         "BTN_TOUCH ABS_X=200:3900:0 ABS_Y=200:3900:0 ABS_PRESSURE=0:255:0",
         "BTN_TOUCH=1 ABS_X=3900 ABS_Y=200,BTN_TOUCH=0>touch 1000 0,lift"}}},
    {"multi-touch-only", BUS_I2C, 0, 0, {
        {"Multi-touch panel", "",
         "INPUT_PROP_DIRECT ABS_MT_SLOT=0:4:0 ABS_MT_TRACKING_ID=0:65535:0 "
         "ABS_MT_POSITION_X=0:799:0 ABS_MT_POSITION_Y=0:479:0",
         "ABS_MT_TRACKING_ID=1 ABS_MT_POSITION_X=799,ABS_MT_TRACKING_ID=-1>touch 1000 0,lift"}}},
    {"egalax", BUS_USB, 0x0eef, 0x0001, {
        {"eGalax Inc. Touch", "input0", "BTN_TOUCH ABS_X=0:2047:0 ABS_Y=0:2047:0",
         "BTN_TOUCH=1 ABS_X=1535 ABS_Y=512,BTN_TOUCH=0>touch 750 250,lift"}}},
    {"pressure-only", BUS_SPI, 0, 0, {
        {"Touch screen", "", "ABS_X=0:1000:0 ABS_Y=0:1000:0 ABS_PRESSURE=0:255:0",
         "ABS_X=300 ABS_Y=400 ABS_PRESSURE=90,ABS_PRESSURE=0>touch 300 400,lift"}}},
    {"st1232", BUS_I2C, 0, 0, {
        {"st1232-touchscreen", "",
         "ABS_MT_TOUCH_MAJOR=0:255:0 ABS_MT_POSITION_X=0:800:0 ABS_MT_POSITION_Y=0:480:0",
         PACKET(0, 400, 120) ">touch 500 250;"
         PACKET(9, 200, 120) PACKET(9, 700, 400) ">touch 250 250; SYN_MT_REPORT=0>lift;"
         PACKET(9, 800, 480) "," PACKET(0, 800, 480) ">touch 1000 1000,lift"}}},
    {"light-gun", BUS_USB, 0x0b9a, 0x016a, {
        {"Namco GunCon 2 (pointer)", "input0", "272 273 ABS_X=100:720:0 ABS_Y=0:240:0",
         "ABS_X=720 ABS_Y=240,BTN_LEFT>touch 1000 1000,lift"},
        {"Namco GunCon 2", "input0", "304-306 314 315 " HAT, GAMEPAD_BUTTONS("p1", "coin1")}}},
    {"unknown-panel", BUS_USB, 0x1209, 0x0003, {
        {"Button \"box\" \\ 3", "input0", "256-265 ABS_RX=0:1023:512 ABS_GAS=0:255:255 REL_WHEEL",
         "256>; ABS_RX=0,ABS_RX=512>; REL_WHEEL=1>"}}},

    {"card-reader", BUS_USB, 0xffff, 0x0035, {
        {"USB Reader", "input0", KEYBOARD, ""}}},

    {"hdmi-cec", BUS_CEC, 0, 0, {
        {"vc4-hdmi-0", "vc4-hdmi-0/input0", "REL_X REL_Y 2-11 KEY_ENTER 103-108",
         "KEY_UP>; KEY_5>; KEY_ENTER>; REL_X=5>", LEFT_ALONE}}},
    {"infrared", BUS_HOST, 0x0001, 0x0001, {
        {"gpio_ir_recv", "gpio_ir_recv/input0",
         "INPUT_PROP_POINTING_STICK REL_X REL_Y KEY_ENTER 103-108", "KEY_UP>; REL_X=5>",
         LEFT_ALONE}}},
    {"wii-gyroscope", BUS_BLUETOOTH, 0x057e, 0x0306, {
        {"Nintendo Wii Remote Motion Plus", "",
         "ABS_RX=-16000:16000:0 ABS_RY=-16000:16000:0 ABS_RZ=-16000:16000:0", "ABS_RX=16000>",
         LEFT_ALONE}}},
    /* The guest's logind would act on a press. */
    {"power-button", BUS_HOST, 0x0001, 0x0001, {
        {"pwr_button", "gpio-keys/input0", "KEY_POWER", "", LEFT_ALONE}}},
    {},
};
/* clang-format on */
