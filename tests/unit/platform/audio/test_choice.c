#include "support/unit.h"

#include <stdio.h>
#include <string.h>

#include "base/maths.h"
#include "platform/audio/card_choice.h"

static const SoundCard jack = {
    "Headphones", "bcm2835_headpho", "bcm2835 Headphones", 0, "bcm2835 Headphones", false};
static const SoundCard only_hdmi = {"vc4hdmi", "vc4-hdmi",           "vc4-hdmi",
                                    0,         "MAI PCM i2s-hifi-0", false};
static const SoundCard hdmi_0 = {"vc4hdmi0", "vc4-hdmi",           "vc4-hdmi-0",
                                 0,          "MAI PCM i2s-hifi-0", false};
static const SoundCard hdmi_1 = {"vc4hdmi1", "vc4-hdmi",           "vc4-hdmi-1",
                                 0,          "MAI PCM i2s-hifi-0", false};
static const SoundCard usb = {"Device", "USB-Audio", "USB Audio Device", 0, "USB Audio", false};
static const SoundCard i2s = {"MAX98357A", "simple-card", "MAX98357A", 0, "bcm2835-i2s-HiFi HiFi-0",
                              false};
static const SoundCard midi = {"Keys", "USB-Audio", "MIDI Keys", -1, "", false};
static const SoundCard pad = {"Controller", "USB-Audio", "DualSense Wireless Controller", 0,
                              "USB Audio",  false};
static const SoundCard loopback = {"Loopback", "Loopback", "Loopback", 0, "Loopback PCM", false};
static const SoundCard pc_jack = {"PCH", "HDA-Intel", "HDA Intel PCH", 0, "ALC892 Analog", false};
static const SoundCard pc_hdmi = {"NVidia", "HDA-Intel", "HDA NVidia", 3, "HDMI 0", false};

#define PI_3 &jack, &only_hdmi
#define PI_4 &jack, &hdmi_0, &hdmi_1
#define PI_5 &hdmi_0, &hdmi_1

typedef struct {
    const SoundCard *cards[6];
    const char *connector, *setting;
    const char *ranking;
    DefaultPcm default_pcm;
} SetUp;

static void rank(const SetUp *set_up, bool backwards, SoundOutputs *outputs)
{
    SoundSystem system = {.default_pcm = set_up->default_pcm};
    for (int i = 0; i < COUNT_OF(set_up->cards); i++) {
        const SoundCard *card = set_up->cards[backwards ? COUNT_OF(set_up->cards) - 1 - i : i];
        if (card)
            system.cards[system.count++] = *card;
    }
    SoundConfig config = card_choice_config(set_up->setting, set_up->connector);
    card_choice_rank(&system, &config, outputs);
}

/* In both request, since cards' numbers change between boots. */
static void expect(SetUp set_up)
{
    for (int backwards = 0; backwards < 2; backwards++) {
        SoundOutputs outputs;
        rank(&set_up, backwards, &outputs);
        char ids[400] = "";
        for (int i = 0; i < outputs.count; i++)
            sprintf(ids + strlen(ids), "%s%s", i ? " " : "", outputs.items[i].id);
        assert_string_equal(ids, set_up.ranking);
    }
}

#define EXPECT(...) expect((SetUp){__VA_ARGS__})

static void a_television_gets_the_sound(void **state)
{
    EXPECT({PI_3}, "HDMI-A-1", "", .ranking = "vc4hdmi Headphones");
    EXPECT({PI_4}, "HDMI-A-1", "", .ranking = "vc4hdmi0 Headphones vc4hdmi1");
    EXPECT({PI_4}, "HDMI-A-2", "", .ranking = "vc4hdmi1 Headphones vc4hdmi0");
    EXPECT({PI_5}, "HDMI-A-2", "", .ranking = "vc4hdmi1 vc4hdmi0");
    EXPECT({&pc_jack, &pc_hdmi}, "DP-1", "", .ranking = "NVidia PCH");
}

static void a_screen_without_sound_leaves_it_to_the_jack(void **state)
{
    EXPECT({PI_3}, "Composite-1", "", .ranking = "Headphones vc4hdmi");
    EXPECT({PI_4}, "DSI-1", "", .ranking = "Headphones vc4hdmi0 vc4hdmi1");
    EXPECT({PI_4}, "", "", .ranking = "Headphones vc4hdmi0 vc4hdmi1");
    EXPECT({PI_5}, "DSI-2", "", .ranking = "vc4hdmi0 vc4hdmi1");
    EXPECT({&pc_jack, &pc_hdmi}, "eDP-1", "", .ranking = "PCH NVidia");
}

static void a_monitor_with_no_speakers_leaves_the_sound_to_the_jack(void **state)
{
    SoundCard monitor = hdmi_0;
    monitor.no_speakers = true;
    EXPECT({&jack, &monitor, &hdmi_1}, "HDMI-A-1", "", .ranking = "Headphones vc4hdmi0 vc4hdmi1");
    EXPECT({&monitor, &hdmi_1}, "HDMI-A-1", "", .ranking = "vc4hdmi0 vc4hdmi1");
    EXPECT({&jack, &monitor}, "HDMI-A-1", "vc4hdmi0", .ranking = "vc4hdmi0 Headphones");
}

static void an_added_card_comes_first(void **state)
{
    EXPECT({PI_3, &i2s}, "HDMI-A-1", "", .ranking = "MAX98357A vc4hdmi Headphones");
    EXPECT({PI_4, &usb}, "HDMI-A-1", "", .ranking = "Device vc4hdmi0 Headphones vc4hdmi1");
    EXPECT({PI_5, &usb, &i2s}, "Composite-1", "", .ranking = "Device MAX98357A vc4hdmi0 vc4hdmi1");
}

static void cards_that_are_not_speakers_are_passed_over(void **state)
{
    EXPECT({PI_3, &midi, &pad, &loopback}, "HDMI-A-1", "", .ranking = "vc4hdmi Headphones");
    EXPECT({&midi}, "HDMI-A-1", "", .ranking = "");
}

static void the_setting_wins_and_the_rest_stand_by(void **state)
{
    EXPECT({PI_3, &usb}, "HDMI-A-1", "headphones", .ranking = "Headphones Device vc4hdmi");
    EXPECT({PI_3, &usb}, "", "USB Audio Device", .ranking = "Device Headphones vc4hdmi");
    EXPECT({PI_3, &pad}, "", "Controller", .ranking = "Controller Headphones vc4hdmi");
    EXPECT({PI_3}, "HDMI-A-1", "hw:0,1", .ranking = "hw:0,1 vc4hdmi Headphones");
    EXPECT({nullptr}, "", "bluealsa", .ranking = "bluealsa");
}

static void default_is_only_for_a_login(void **state)
{
    EXPECT({PI_3}, "HDMI-A-1", "", "default vc4hdmi Headphones", DEFAULT_CHOSEN);
    EXPECT({PI_3}, "HDMI-A-1", "", "vc4hdmi Headphones default", DEFAULT_STOCK);
    EXPECT({PI_3}, "HDMI-A-1", "", "vc4hdmi Headphones", DEFAULT_UNREACHABLE);
    EXPECT({PI_3}, "HDMI-A-1", "Headphones", "Headphones default vc4hdmi", DEFAULT_CHOSEN);
    EXPECT({nullptr}, "", "", "default", DEFAULT_CHOSEN);
    EXPECT({nullptr}, "", "", "", DEFAULT_STOCK);
}

static void each_card_is_opened_by_the_name_that_suits_it(void **state)
{
    SoundOutputs outputs;
    rank(&(SetUp){{&hdmi_1, &usb, &pc_hdmi}, "HDMI-A-2", .setting = ""}, false, &outputs);
    assert_string_equal(outputs.items[0].pcm, "plughw:CARD=Device,DEV=0");
    assert_string_equal(outputs.items[1].pcm, "plughw:CARD=NVidia,DEV=3");
    assert_string_equal(outputs.items[2].pcm, "sysdefault:CARD=vc4hdmi1");
    assert_false(outputs.items[0].is_hdmi);
    assert_true(outputs.items[1].is_hdmi && outputs.items[2].is_hdmi);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_television_gets_the_sound),
        cmocka_unit_test(a_screen_without_sound_leaves_it_to_the_jack),
        cmocka_unit_test(a_monitor_with_no_speakers_leaves_the_sound_to_the_jack),
        cmocka_unit_test(an_added_card_comes_first),
        cmocka_unit_test(cards_that_are_not_speakers_are_passed_over),
        cmocka_unit_test(the_setting_wins_and_the_rest_stand_by),
        cmocka_unit_test(default_is_only_for_a_login),
        cmocka_unit_test(each_card_is_opened_by_the_name_that_suits_it),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
