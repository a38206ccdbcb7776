# Controller: turns typed keys into the player's steps and shots.

.include "macros.asm"
.include "settings.asm"

.globl controller_update, controller_forget_keys

.eqv KEYBOARD_CONTROL 0xffff0000
.eqv KEYBOARD_DATA    0xffff0004
.eqv KEYBOARD_READY   1
.eqv LOWER_CASE       0x20              # the bit that Caps Lock clears in a letter
.eqv NO_KEY           0

.data
last_key:       .word NO_KEY            # what was typed in the previous frame
waiting_key:    .word NO_KEY            # typed during a step, to be obeyed after it
direction_keys: .ascii "lkji"           # RIGHT, DOWN, LEFT, UP

.text

# void controller_update() {
#     key = read_key();
#     repeated = key == last_key;
#     last_key = key;
#     if (player.glide == 0) {
#         obey(key != NO_KEY ? key : waiting_key);
#         waiting_key = NO_KEY;
#     } else if (key != NO_KEY && !repeated) {
#         waiting_key = key;
#     }
# }
#
# A tap during a step is kept, but the repeats of a held key are not: they would carry
# the player a square past the place where the key was let go.
controller_update:
    enter
    jal   read_key
    lw    $t1, last_key
    sw    $v0, last_key
    lw    $t0, player + ACTOR_GLIDE
    bnez  $t0, update_during_step
    move  $a0, $v0
    bne   $v0, NO_KEY, update_obey
    lw    $a0, waiting_key
update_obey:
    jal   obey
    sw    $zero, waiting_key
    j     update_return
update_during_step:
    beq   $v0, NO_KEY, update_return
    beq   $v0, $t1, update_return
    sw    $v0, waiting_key
update_return:
    leave

# void controller_forget_keys() {
#     read_key();
#     waiting_key = NO_KEY;
# }
controller_forget_keys:
    enter
    jal   read_key
    sw    $zero, waiting_key
    leave

# char read_key() {
#     return *KEYBOARD_CONTROL & KEYBOARD_READY ? *KEYBOARD_DATA | LOWER_CASE : NO_KEY;
# }
read_key:
    li    $v0, NO_KEY
    lw    $t0, KEYBOARD_CONTROL
    andi  $t0, $t0, KEYBOARD_READY
    beqz  $t0, read_return
    lw    $t0, KEYBOARD_DATA
    ori   $v0, $t0, LOWER_CASE
read_return:
    jr    $ra

# void obey(char key) {
#     if (key == ' ') beam_fire();
#     else for (each direction) if (key == direction_keys[direction])
#         return player_step(direction);
# }
obey:
    enter
    bne   $a0, ' ', obey_direction
    jal   beam_fire
    j     obey_return
obey_direction:
    li    $t1, 0                        # t1 = direction
obey_next_direction:
    lbu   $t0, direction_keys($t1)
    beq   $t0, $a0, obey_step
    inc   $t1
    blt   $t1, DIRECTIONS, obey_next_direction
    j     obey_return
obey_step:
    move  $a0, $t1
    jal   player_step
obey_return:
    leave
