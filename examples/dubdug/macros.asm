# Macros for functions, counting and sound. Use with: .include "macros.asm"

.eqv SYSCALL_EXIT         10
.eqv SYSCALL_TIME         30
.eqv SYSCALL_NOTE         31
.eqv SYSCALL_SLEEP        32
.eqv SYSCALL_RANDOM_BELOW 42

.macro save %register
    addi  $sp, $sp, -4
    sw    %register, ($sp)
.end_macro

.macro restore %register
    lw    %register, ($sp)
    addi  $sp, $sp, 4
.end_macro

# Begin a function with `enter`, which saves $ra and up to four more registers. End it
# with `leave` and the same registers in the same order: that restores them and returns.

.macro enter
    save  $ra
.end_macro

.macro leave
    restore $ra
    jr    $ra
.end_macro

.macro enter %first
    enter
    save  %first
.end_macro

.macro leave %first
    restore %first
    leave
.end_macro

.macro enter %first, %second
    enter %first
    save  %second
.end_macro

.macro leave %first, %second
    restore %second
    leave %first
.end_macro

.macro enter %first, %second, %third
    enter %first, %second
    save  %third
.end_macro

.macro leave %first, %second, %third
    restore %third
    leave %first, %second
.end_macro

.macro enter %first, %second, %third, %fourth
    enter %first, %second, %third
    save  %fourth
.end_macro

.macro leave %first, %second, %third, %fourth
    restore %fourth
    leave %first, %second, %third
.end_macro

.macro inc %register
    addi  %register, %register, 1
.end_macro

.macro dec %register
    addi  %register, %register, -1
.end_macro

# Calls a function with each actor in the array that is not GONE.
.macro for_each %array, %end, %function
    la    $a0, %array
    la    $a1, %end
    la    $a2, %function
    jal   actors_visit
.end_macro

# Starts a MIDI note, and does not wait for it. Changes $a0 to $a3 and $v0.
.macro play_note %pitch, %instrument
    li    $a0, %pitch
    li    $a1, NOTE_MS
    li    $a2, %instrument
    li    $a3, NOTE_VOLUME
    li    $v0, SYSCALL_NOTE
    syscall
.end_macro
