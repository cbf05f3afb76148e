#include "games/wizard/stages.h"

/* Boulders begin with the Badlands, at difficulty 0.25, and dust devils with the storm, at 0.5. */
static const int starts_per_cent[STAGE_KINDS] = {0, 25, 38, 50, 63, 76, 88, 100};

int wizard_stage_start(int ramp, StageKind kind)
{
    return ramp * starts_per_cent[kind] / 100;
}

WizardStage wizard_stage_at(int ramp, int distance)
{
    int length = ramp + FINALE_COLUMNS;
    int journey = distance / length;
    StageKind kind = STAGE_FINALE;
    int end = length;
    for (; kind > 0 && distance % length < wizard_stage_start(ramp, kind); kind--)
        end = wizard_stage_start(ramp, kind);
    return (WizardStage){kind, journey, journey * length + wizard_stage_start(ramp, kind),
                         journey * length + end};
}
