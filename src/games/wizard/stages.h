/*
 * The journey is seven stages and a finale, which begins as difficulty reaches 1. Then it starts
 * again, over harder ground. `ramp` is the distance at which difficulty reaches 1.
 */
#pragma once

typedef enum {
    STAGE_DUNES,
    STAGE_BADLANDS,
    STAGE_CITY,
    STAGE_STORM,
    STAGE_GLASS,
    STAGE_FIRE,
    STAGE_VOID,
    STAGE_FINALE,
    STAGE_KINDS
} StageKind;

constexpr int FINALE_COLUMNS = 900;

typedef struct {
    StageKind kind;
    int journey;  /* how many were finished before this one */
    int from, to; /* distances */
} WizardStage;

WizardStage wizard_stage_at(int ramp, int distance);

/* Returns the distance from the start of a journey to the start of that stage. */
int wizard_stage_start(int ramp, StageKind kind);

/* Counts the stages that came before it. */
static inline int stage_number(WizardStage stage)
{
    return stage.journey * STAGE_KINDS + (int)stage.kind;
}
