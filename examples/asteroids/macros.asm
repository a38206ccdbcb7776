# Macros for functions, floats and timers.
# Use with: .include "macros.asm"

# Begin a function with `enter`, which saves ra and up to three more registers. End it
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

# Floats are passed in f12 and f14 and returned in f0 and f2. A function that uses f20
# or above saves it with these two.

.macro push.s %float
    addi  sp, sp, -4
    swc1  %float, 0(sp)
.end_macro

.macro pop.s %float
    lwc1  %float, 0(sp)
    addi  sp, sp, 4
.end_macro

# float = a constant
.macro li.s %float, %number
    .data
float_literal: .float %number
    .text
    lwc1  %float, float_literal
.end_macro

# float = the integer in a register
.macro itof %float, %register
    mtc1  %register, %float
    cvt.s.w %float, %float
.end_macro

# register = the integer nearest to a float, which is lost
.macro ftoi %register, %float
    round.w.s %float, %float
    mfc1  %register, %float
.end_macro

# x = sqrt(x * x + y * y), and y is lost
.macro hypot %x, %y
    mul.s %x, %x, %x
    mul.s %y, %y, %y
    add.s %x, %x, %y
    sqrt.s %x, %x
.end_macro

# register = the address of a string
.macro lstr %register, %string
    .data
string_literal: .asciiz %string
    .text
    la    %register, string_literal
.end_macro

# Exchanges two registers.
.macro swap %first, %second
    xor   %first, %first, %second
    xor   %second, %first, %second
    xor   %first, %first, %second
.end_macro

# register = timer = max(timer - FRAME_MS, 0)
.macro count_down %register, %timer
    lw    %register, %timer
    addi  %register, %register, -FRAME_MS
    bgez  %register, _store
    li    %register, 0
_store:
    sw    %register, %timer
.end_macro
