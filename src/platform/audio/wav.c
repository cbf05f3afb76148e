#include "platform/audio/wav.h"

#include <errno.h>
#include <string.h>

#include "synth/signal.h"

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "WAV files are little-endian");

constexpr int CHANNELS = 2;
constexpr int FRAME_BYTES = CHANNELS * sizeof(int16_t);
constexpr int FORMAT_PCM = 1;
constexpr int MAX_FRAMES = WAV_MAX_HOURS * 3600 * SYNTH_RATE;

typedef struct {
    char name[4];
    uint32_t bytes; /* that follow */
} Chunk;

typedef struct {
    Chunk riff;
    char kind[4];
    Chunk format;
    uint16_t encoding, channels;
    uint32_t frames_per_second, bytes_per_second;
    uint16_t frame_bytes, sample_bits;
    Chunk data;
} Header;

static bool fail(const Wav *wav, Problem *problem)
{
    return problem_set(problem, "cannot write %s: %s", wav->path, strerror(errno));
}

static bool write_header(FILE *file, uint32_t frames)
{
    uint32_t data_bytes = frames * FRAME_BYTES;
    Header header = {
        .riff = {{'R', 'I', 'F', 'F'}, (uint32_t)(sizeof(Header) - sizeof(Chunk)) + data_bytes},
        .kind = {'W', 'A', 'V', 'E'},
        .format = {{'f', 'm', 't', ' '}, 16},
        .encoding = FORMAT_PCM,
        .channels = CHANNELS,
        .frames_per_second = SYNTH_RATE,
        .bytes_per_second = SYNTH_RATE * FRAME_BYTES,
        .frame_bytes = FRAME_BYTES,
        .sample_bits = 16,
        .data = {{'d', 'a', 't', 'a'}, data_bytes},
    };
    return fwrite(&header, sizeof header, 1, file) == 1;
}

bool wav_open(Wav *wav, const char *path, Problem *problem)
{
    *wav = (Wav){.file = fopen(path, "wbe"), .path = path};
    if (!wav->file)
        return fail(wav, problem);
    /* The header first claims the greatest length, so a pipe or a cut-off file plays to its end. */
    if (write_header(wav->file, MAX_FRAMES) && fflush(wav->file) == 0)
        return true;
    fail(wav, problem);
    fclose(wav->file);
    return false;
}

bool wav_write(Wav *wav, const int16_t *stereo, int frames, Problem *problem)
{
    if ((uint32_t)frames > MAX_FRAMES - wav->frames)
        return problem_set(problem, "cannot write %s: a WAV file is limited to %d hours", wav->path,
                           WAV_MAX_HOURS);
    if (fwrite(stereo, FRAME_BYTES, (size_t)frames, wav->file) != (size_t)frames)
        return fail(wav, problem);
    wav->frames += (uint32_t)frames;
    return true;
}

static bool correct_header(const Wav *wav)
{
    if (fflush(wav->file) != 0)
        return false;
    if (fseek(wav->file, 0, SEEK_SET) != 0)
        return errno == ESPIPE;
    return write_header(wav->file, wav->frames);
}

bool wav_close(Wav *wav, Problem *problem)
{
    bool complete = correct_header(wav) || fail(wav, problem);
    if (fclose(wav->file) != 0 && complete)
        return fail(wav, problem);
    return complete;
}
