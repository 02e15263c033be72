/* How much a file may hold. docs/safety.md lists these beside the largest real files. */
#pragma once

/* Packs, saves and squadrons */

#define SORTIE_MAX_FILE_BYTES 16000000
#define SORTIE_MAX_TEXT_BYTES 200000
#define SORTIE_MAX_DEPTH 20
#define SORTIE_MAX_ATTRIBUTES 100
#define SORTIE_MAX_XML_NAMES 2000

/* Elements, attributes, texts and comments. It keeps libxml2's tree of any file under 200 MB. */
#define SORTIE_MAX_NODES 550000

#define SORTIE_MAX_FILE_CARDS 10000
#define SORTIE_MAX_FILE_SCENARIOS 200
#define SORTIE_MAX_CHAPTERS 2000
#define SORTIE_MAX_PERSONAS 1000

/* Pictures. Each save of a campaign repeats its portraits. */

#define SORTIE_MAX_PORTRAIT_BYTES 100000
#define SORTIE_MAX_PORTRAIT_SIDE 2048

/* The picture that a portrait is made from. */
#define SORTIE_MAX_PHOTO_BYTES 50000000
#define SORTIE_MAX_PHOTO_MEGAPIXELS 64

/* CSV. Empty rows and cells count. */

#define SORTIE_MAX_CSV_BYTES 4000000
#define SORTIE_MAX_CSV_ROWS 100000
#define SORTIE_MAX_CSV_CELLS 1000000
