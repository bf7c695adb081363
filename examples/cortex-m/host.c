// The host's stand-in for the board.
#include <stdio.h>

#include "board.h"

void board_print(const char *text) { fputs(text, stdout); }
