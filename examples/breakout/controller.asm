# Controller: turns the arrows that are held into the paddle's moves.

.include "constants.asm"
.include "macros.asm"

.globl controller_update, controller_direction

.text

# void controller_update() {
#     paddle_move(controller_direction());
# }
controller_update:
    enter
    jal   controller_direction
    move  a0, v0
    jal   paddle_move
    leave

# int controller_direction() {
#     return display_key_held(KEY_RIGHT) - display_key_held(KEY_LEFT);
# }
controller_direction:
    enter s0
    li    a0, KEY_RIGHT
    jal   display_key_held
    move  s0, v0
    li    a0, KEY_LEFT
    jal   display_key_held
    sub   v0, s0, v0
    leave s0
