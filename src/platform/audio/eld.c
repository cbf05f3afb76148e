#include "platform/audio/eld.h"

#include "base/short_text.h"

#include "platform/audio/pcm.h"

constexpr unsigned VERSION_BYTE = 0;      /* 0 if the driver knows nothing yet */
constexpr unsigned FORMAT_COUNT_BYTE = 5; /* in its top four bits */

/* Some Pi kernels bring the ELD up to date only when the device is opened. */
static int open_briefly(const char *card_id, int device)
{
    ShortText name = short_text("hw:CARD=%s,DEV=%d", card_id, device);
    snd_pcm_t *pcm;
    int error = snd_pcm_open(&pcm, name.text, SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK);
    return error < 0 ? error : snd_pcm_close(pcm);
}

bool eld_screen_has_no_speakers(snd_ctl_t *control, const char *card_id, int device)
{
    /* A Pi refuses like this when the screen takes only DVI, which has no sound at all. */
    if (open_briefly(card_id, device) == -KERNEL_ENOTSUPP)
        return true;
    snd_ctl_elem_value_t *eld;
    snd_ctl_elem_value_alloca(&eld);
    snd_ctl_elem_value_set_interface(eld, SND_CTL_ELEM_IFACE_PCM);
    snd_ctl_elem_value_set_name(eld, "ELD");
    snd_ctl_elem_value_set_device(eld, (unsigned)device);
    return snd_ctl_elem_read(control, eld) >= 0 &&
           snd_ctl_elem_value_get_byte(eld, VERSION_BYTE) != 0 &&
           snd_ctl_elem_value_get_byte(eld, FORMAT_COUNT_BYTE) >> 4 == 0;
}
