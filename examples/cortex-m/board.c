// Starts a Cortex-M4 with no libc. Output and the exit status go to the debugger, or QEMU, by semihosting.
#include "board.h"

#include <stddef.h>
#include <stdint.h>

enum { WRITE_TEXT = 0x04, EXIT = 0x18, EXITED = 0x20026, FAILED = 0x20023 };

// From board.ld.
extern uint8_t stack_top[], data_image[], data_start[], data_end[], zeros_end[];

int main(void);

static void semihost(uint32_t operation, uintptr_t argument) {
  register uint32_t r0 __asm__("r0") = operation;
  register uintptr_t r1 __asm__("r1") = argument;
  __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}

void board_print(const char *text) { semihost(WRITE_TEXT, (uintptr_t)text); }

// LLVM turns loops that copy or fill into calls of these, in any program. It may use any of the names.
void __aeabi_memcpy(void *to, const void *from, size_t size) {
  for (size_t i = 0; i < size; i++) ((uint8_t *)to)[i] = ((const uint8_t *)from)[i];
}

void __aeabi_memmove(void *to, const void *from, size_t size) {
  if ((uintptr_t)to <= (uintptr_t)from) __aeabi_memcpy(to, from, size);
  else while (size--) ((uint8_t *)to)[size] = ((const uint8_t *)from)[size];
}

void __aeabi_memset(void *to, size_t size, int byte) {
  for (size_t i = 0; i < size; i++) ((uint8_t *)to)[i] = (uint8_t)byte;
}

void __aeabi_memclr(void *to, size_t size) { __aeabi_memset(to, size, 0); }

#define ALIGNED_FORMS(name) __typeof__(name) name##4 __attribute__((alias(#name))), name##8 __attribute__((alias(#name)))
ALIGNED_FORMS(__aeabi_memcpy);
ALIGNED_FORMS(__aeabi_memmove);
ALIGNED_FORMS(__aeabi_memset);
ALIGNED_FORMS(__aeabi_memclr);

void reset(void) {
  __aeabi_memcpy(data_start, data_image, (size_t)(data_end - data_start));
  __aeabi_memclr(data_end, (size_t)(zeros_end - data_end));
  semihost(EXIT, main() == 0 ? EXITED : FAILED);
}

static void fault(void) { semihost(EXIT, FAILED); }

__attribute__((used, section(".vectors"))) static const struct {
  void *stack;
  void (*handlers[3])(void);
} vectors = {stack_top, {reset, fault, fault}};
