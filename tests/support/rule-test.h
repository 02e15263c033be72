/* What a test of a rule is written with; see docs/rule-tests.md. Lists of ids are parted by
 * spaces, and support/fields.h says how @fields read. A test plays Fulcrum Leader if its path
 * begins with /fulcrum, and else Zero Leader. */
#pragma once

#include "leader/questions.h"
#include "support/cards.h"
#include "support/play.h"
#include "support/position.h"
#include "support/registry.h"
