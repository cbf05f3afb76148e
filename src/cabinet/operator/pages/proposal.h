/* Every change of settings passes through here, in case it would shut the operator out. */
#pragma once

#include "cabinet/operator/menu.h"
#include "cabinet/settings.h"

typedef struct {
    Settings wanted;
    bool changes[MAX_SETTINGS]; /* so that a config reloaded meanwhile is not undone */
    bool loses_test_switch;
    bool rebinds;       /* it comes from the set-up wizard */
    const char *notice; /* for when it is done; may be nullptr */
} Proposal;

/* Applies it at once, or first offers to set a PIN. It works out `changes` for itself. */
void proposal_make(Cabinet *cabinet, const Proposal *proposal);
/* `setting` is an index for setting_at(). */
void proposal_set_int(Cabinet *cabinet, int setting, int value);
void proposal_set_text(Cabinet *cabinet, const Setting *setting, const char *text);

/* A PIN has been set. Carries out a proposal that was waiting for one. */
void proposal_resume(Cabinet *cabinet);
