/* Sand Wizard's rule as a plain scan of every cell: the tests' model and the bench's baseline. */
#pragma once

#include "sand/field.h"

typedef struct {
    uint8_t cells[FIELD_HEIGHT][FIELD_WIDTH]; /* each a FieldCell */
    int left;
    Rng rng;
} PlainField;

void plain_field_copy(PlainField *plain, const Field *field);
bool plain_field_equal(const PlainField *plain, const Field *field);

/* As their namesakes in field.h. */
bool plain_field_put(PlainField *plain, int x, int y, FieldCell cell);
void plain_field_scroll(PlainField *plain, FieldColumn column);
void plain_field_step(PlainField *plain);
