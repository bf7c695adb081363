/* Arm's MPS2 board with a Cortex-M4, of whose memory this uses as much as a small part has. */
MEMORY {
  FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 64K
  RAM (rw) : ORIGIN = 0x20000000, LENGTH = 20K
}

ENTRY(reset)

SECTIONS {
  .text : { KEEP(*(.vectors)) *(.text*) *(.rodata*) } > FLASH
  /* The stack comes first, so that an overflow leaves RAM rather than spoil the data. */
  .stack (NOLOAD) : { . += STACK_SIZE; . = ALIGN(8); stack_top = .; } > RAM
  .data : { data_start = .; *(.data*) data_end = .; } > RAM AT > FLASH
  .bss (NOLOAD) : { *(.bss*) zeros_end = .; } > RAM
  data_image = LOADADDR(.data);
  /DISCARD/ : { *(.ARM.exidx*) }
}
