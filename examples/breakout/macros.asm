# Macros for functions, small sums and chance. Use with: .include "macros.asm"

# Begin a function with `enter`, which saves ra and up to four more registers. End it
# with `leave` and the same registers in the same order: that restores them and returns.

.macro enter
    push  ra
.end_macro

.macro leave
    pop   ra
    jr    ra
.end_macro

.macro enter %r1
    enter
    push  %r1
.end_macro

.macro leave %r1
    pop   %r1
    leave
.end_macro

.macro enter %r1, %r2
    enter %r1
    push  %r2
.end_macro

.macro leave %r1, %r2
    pop   %r2
    leave %r1
.end_macro

.macro enter %r1, %r2, %r3
    enter %r1, %r2
    push  %r3
.end_macro

.macro leave %r1, %r2, %r3
    pop   %r3
    leave %r1, %r2
.end_macro

.macro enter %r1, %r2, %r3, %r4
    enter %r1, %r2, %r3
    push  %r4
.end_macro

.macro leave %r1, %r2, %r3, %r4
    pop   %r4
    leave %r1, %r2, %r3
.end_macro

# register++
.macro inc %register
    addi  %register, %register, 1
.end_macro

# register--
.macro dec %register
    addi  %register, %register, -1
.end_macro

# register = min(register, number)
.macro at_most %register, %number
    ble   %register, %number, _within
    li    %register, %number
_within:
.end_macro

# v0 = a random number from 0 to bound - 1. Changes a0 and a1.
.macro random_below %bound
    li    a0, 0
    li    a1, %bound
    li    v0, 42
    syscall
.end_macro
