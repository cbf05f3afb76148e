/* How the rest of the program asks for sound. All of it is plain data. */
#pragma once

typedef enum { WAVE_SINE, WAVE_TRIANGLE, WAVE_SQUARE, WAVE_SAW, WAVE_NOISE } Wave;

/* One oscillator that swells and dies away. */
typedef struct {
    Wave wave;
    int note;      /* MIDI: 69 is 440 Hz */
    int slide;     /* semitones moved, with the filter, over its length */
    int delay_ms;  /* before it starts */
    int attack_ms; /* the synthesiser lengthens one that would click */
    int length_ms;
    int level;     /* 1 to 100, where 70 is an ordinary effect; 0 marks an unused burst */
    int cutoff_hz; /* of a low-pass filter, which also colours noise; 0 for none */
    int echo;      /* per cent sent to the echo */
} Burst;

constexpr int MAX_EFFECT_BURSTS = 8;

typedef struct {
    Burst bursts[MAX_EFFECT_BURSTS];
} Effect;

constexpr int PAN_LEFT = -100;
constexpr int PAN_RIGHT = 100;

typedef struct {
    const Effect *effect;
    int transpose; /* semitones */
    int pan;
} Cue;

constexpr int MAX_CUES = 16;

/* The effects that start on one tick. */
typedef struct {
    Cue items[MAX_CUES];
    int count;
} Cues;

static inline void cues_add(Cues *cues, Cue cue)
{
    if (cues->count < MAX_CUES)
        cues->items[cues->count++] = cue;
}

typedef struct Song Song;

/* What should be sounding now. Changes fade. */
typedef struct {
    const Song *song; /* nullptr for none */
    int intensity;    /* 0 to 100: the song builds with it */
    int volume;       /* 0 to 100, of everything */
    int music_volume; /* 0 to 100, of the song within that */
} Mix;
