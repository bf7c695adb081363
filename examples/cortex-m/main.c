// Classifies a few made-up images and prints their scores. The same file is built for the board and for the host.
#include "board.h"
#include "model.h"

static int8_t image[CLASSIFY_ARG0_ELEMENTS];
static int32_t scores[CLASSIFY_RESULT0_ELEMENTS];

static void print_hex(uint32_t number) {
  char text[] = "00000000 ";
  for (int digit = 7; digit >= 0; digit--, number >>= 4) text[digit] = "0123456789abcdef"[number & 15];
  board_print(text);
}

int main(void) {
  uint32_t noise = 1;
  for (int round = 0; round < 3; round++) {
    for (int i = 0; i < CLASSIFY_ARG0_ELEMENTS; i++) {
      noise = noise * 1664525 + 1013904223;
      image[i] = (int8_t)(noise >> 24);
    }
    classify(image, scores);
    for (int i = 0; i < CLASSIFY_RESULT0_ELEMENTS; i++) print_hex((uint32_t)scores[i]);
    board_print("\n");
  }
  return 0;
}
