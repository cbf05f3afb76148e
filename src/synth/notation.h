/* Reads the text of a song, which song.h describes, a step at a time. */
#pragma once

constexpr int MAX_CHORD_NOTES = 4;

typedef struct {
    int pitches[MAX_CHORD_NOTES];
    int count;      /* 0 for a rest or a hold */
    int length;     /* in steps, with the holds that follow */
    float strength; /* 1 unless accented or softened */
    bool ends_bar;  /* a bar line or the end of the text comes next */
    bool faulty;    /* it is not written as song.h says */
} Step;

/* Reads the step at *offset and moves on, from the last step to the first. */
Step notation_read(const char *text, int *offset, const Step *chord);
