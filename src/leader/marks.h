/* Marks for the words and fields that only one of the Leader games has. Packs, saves, schemas and
 * tests go by them; no rule does. */
#pragma once

#define SORTIE_ZERO_MARK (1U << 0)
#define SORTIE_FULCRUM_MARK (1U << 1)

/* For the end of a word's or field's initializer. */
#define SORTIE_ZERO_ONLY .only = SORTIE_ZERO_MARK
#define SORTIE_FULCRUM_ONLY .only = SORTIE_FULCRUM_MARK
