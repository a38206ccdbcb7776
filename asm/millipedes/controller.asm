# Name: student01
# Username: student01
#
# Controller: turns the keys that are held into the player's steps and shots.

.include "macros.asm"
.include "settings.asm"

.globl controller_update

.data
step_wait: .word 0                      # frames until a held arrow gives another step
gun_wait:  .word GUN_WARM_UP_FRAMES

.text

# void controller_update() {
#     control_steps();
#     control_gun();
# }
controller_update:
    enter
    jal   control_steps
    jal   control_gun
    leave

# void control_steps() {
#     dx = right_pressed - left_pressed;
#     dy = down_pressed - up_pressed;
#     if (dx == 0 && dy == 0) {
#         step_wait = 0;                        // the next tap acts at once
#     } else if (--step_wait <= 0) {
#         step_wait = PLAYER_STEP_FRAMES;
#         if (dy == 0 || !player_step(0, dy)) player_step(dx, 0);
#     }
# }
control_steps:
    enter s0
    lw    t0, right_pressed
    lw    t1, left_pressed
    sub   s0, t0, t1                    # s0 = dx
    lw    t0, down_pressed
    lw    t1, up_pressed
    sub   t2, t0, t1                    # t2 = dy
    or    t0, s0, t2
    bnez  t0, _arrow_held
    sw    zero, step_wait
    j     _return
_arrow_held:
    lw    t0, step_wait
    dec   t0
    sw    t0, step_wait
    bgtz  t0, _return
    li    t0, PLAYER_STEP_FRAMES
    sw    t0, step_wait

    beqz  t2, _sideways
    li    a0, 0
    move  a1, t2
    jal   player_step
    bnez  v0, _return                   # never a diagonal step
_sideways:
    move  a0, s0
    li    a1, 0
    jal   player_step
_return:
    leave s0

# void control_gun() {
#     if (gun_wait > 0) gun_wait--;
#     else if (b_pressed) bullet_fire();
# }
control_gun:
    enter
    lw    t0, gun_wait
    beqz  t0, _ready
    dec   t0
    sw    t0, gun_wait
    j     _return
_ready:
    lw    t0, b_pressed
    beqz  t0, _return
    jal   bullet_fire
_return:
    leave
