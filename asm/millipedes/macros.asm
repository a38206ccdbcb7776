# Name: student01
# Username: student01
#
# Kit: macros for functions, small sums, strings and syscalls.
# Use with: .include "macros.asm"

# Begin a function with `enter`, which saves ra and up to six more registers. End it
# with `leave` and the same registers in the same order: that restores them and returns.

.macro enter
    addi  sp, sp, -4
    sw    ra, 0(sp)
.end_macro

.macro leave
    lw    ra, 0(sp)
    addi  sp, sp, 4
    jr    ra
.end_macro

.macro enter %r1
    addi  sp, sp, -8
    sw    ra, 0(sp)
    sw    %r1, 4(sp)
.end_macro

.macro leave %r1
    lw    ra, 0(sp)
    lw    %r1, 4(sp)
    addi  sp, sp, 8
    jr    ra
.end_macro

.macro enter %r1, %r2
    addi  sp, sp, -12
    sw    ra, 0(sp)
    sw    %r1, 4(sp)
    sw    %r2, 8(sp)
.end_macro

.macro leave %r1, %r2
    lw    ra, 0(sp)
    lw    %r1, 4(sp)
    lw    %r2, 8(sp)
    addi  sp, sp, 12
    jr    ra
.end_macro

.macro enter %r1, %r2, %r3
    addi  sp, sp, -16
    sw    ra, 0(sp)
    sw    %r1, 4(sp)
    sw    %r2, 8(sp)
    sw    %r3, 12(sp)
.end_macro

.macro leave %r1, %r2, %r3
    lw    ra, 0(sp)
    lw    %r1, 4(sp)
    lw    %r2, 8(sp)
    lw    %r3, 12(sp)
    addi  sp, sp, 16
    jr    ra
.end_macro

.macro enter %r1, %r2, %r3, %r4
    addi  sp, sp, -20
    sw    ra, 0(sp)
    sw    %r1, 4(sp)
    sw    %r2, 8(sp)
    sw    %r3, 12(sp)
    sw    %r4, 16(sp)
.end_macro

.macro leave %r1, %r2, %r3, %r4
    lw    ra, 0(sp)
    lw    %r1, 4(sp)
    lw    %r2, 8(sp)
    lw    %r3, 12(sp)
    lw    %r4, 16(sp)
    addi  sp, sp, 20
    jr    ra
.end_macro

.macro enter %r1, %r2, %r3, %r4, %r5
    addi  sp, sp, -24
    sw    ra, 0(sp)
    sw    %r1, 4(sp)
    sw    %r2, 8(sp)
    sw    %r3, 12(sp)
    sw    %r4, 16(sp)
    sw    %r5, 20(sp)
.end_macro

.macro leave %r1, %r2, %r3, %r4, %r5
    lw    ra, 0(sp)
    lw    %r1, 4(sp)
    lw    %r2, 8(sp)
    lw    %r3, 12(sp)
    lw    %r4, 16(sp)
    lw    %r5, 20(sp)
    addi  sp, sp, 24
    jr    ra
.end_macro

.macro enter %r1, %r2, %r3, %r4, %r5, %r6
    addi  sp, sp, -28
    sw    ra, 0(sp)
    sw    %r1, 4(sp)
    sw    %r2, 8(sp)
    sw    %r3, 12(sp)
    sw    %r4, 16(sp)
    sw    %r5, 20(sp)
    sw    %r6, 24(sp)
.end_macro

.macro leave %r1, %r2, %r3, %r4, %r5, %r6
    lw    ra, 0(sp)
    lw    %r1, 4(sp)
    lw    %r2, 8(sp)
    lw    %r3, 12(sp)
    lw    %r4, 16(sp)
    lw    %r5, 20(sp)
    lw    %r6, 24(sp)
    addi  sp, sp, 28
    jr    ra
.end_macro

# register++
.macro inc %register
    addi  %register, %register, 1
.end_macro

# register--
.macro dec %register
    addi  %register, %register, -1
.end_macro

# result = the smaller of two registers
.macro min %result, %first, %second
    blt   %first, %second, _take_first
    move  %result, %second
    j     _chosen
_take_first:
    move  %result, %first
_chosen:
.end_macro

# result = the smaller of a register and a number
.macro mini %result, %first, %number
    move  %result, %first
    blt   %result, %number, _chosen
    li    %result, %number
_chosen:
.end_macro

# result = the larger of two registers
.macro max %result, %first, %second
    bge   %first, %second, _take_first
    move  %result, %second
    j     _chosen
_take_first:
    move  %result, %first
_chosen:
.end_macro

# result = the larger of a register and a number
.macro maxi %result, %first, %number
    move  %result, %first
    bge   %result, %number, _chosen
    li    %result, %number
_chosen:
.end_macro

# register = the address of a string, as in: lstr a2, "HELLO"
.macro lstr %register, %string
    .data
lstr_literal: .asciiz %string
    .text
    la    %register, lstr_literal
.end_macro

# Each of these sets v0 and makes the syscall; put the arguments in place first.

.macro syscall_print_int
    li    v0, 1
    syscall
.end_macro

.macro syscall_print_float
    li    v0, 2
    syscall
.end_macro

.macro syscall_print_double
    li    v0, 3
    syscall
.end_macro

.macro syscall_print_string
    li    v0, 4
    syscall
.end_macro

.macro syscall_read_int
    li    v0, 5
    syscall
.end_macro

.macro syscall_read_float
    li    v0, 6
    syscall
.end_macro

.macro syscall_read_double
    li    v0, 7
    syscall
.end_macro

.macro syscall_read_string
    li    v0, 8
    syscall
.end_macro

.macro syscall_malloc
    li    v0, 9
    syscall
.end_macro

.macro syscall_exit
    li    v0, 10
    syscall
.end_macro

.macro syscall_print_char
    li    v0, 11
    syscall
.end_macro

.macro syscall_read_char
    li    v0, 12
    syscall
.end_macro

.macro syscall_time
    li    v0, 30
    syscall
.end_macro

.macro syscall_midi_out
    li    v0, 31
    syscall
.end_macro

.macro syscall_sleep
    li    v0, 32
    syscall
.end_macro

.macro syscall_midi_out_sync
    li    v0, 33
    syscall
.end_macro

.macro syscall_print_hex
    li    v0, 34
    syscall
.end_macro

.macro syscall_print_bin
    li    v0, 35
    syscall
.end_macro

.macro syscall_print_uint
    li    v0, 36
    syscall
.end_macro

.macro syscall_seed_rand
    li    v0, 40
    syscall
.end_macro

.macro syscall_rand_int
    li    v0, 41
    syscall
.end_macro

.macro syscall_rand_range
    li    v0, 42
    syscall
.end_macro

# These three print to the console, and change a0 and v0.

.macro print_str %string
    lstr  a0, %string
    syscall_print_string
.end_macro

.macro newline
    li    a0, '\n'
    syscall_print_char
.end_macro

.macro println_str %string
    print_str %string
    newline
.end_macro
