# Name: student01
# Username: student01
#
# Model: the one bullet. What it hits is in model_collisions.asm.

.include "macros.asm"
.include "settings.asm"

.globl bullet_flying, bullet_x, bullet_y
.globl bullet_fire, bullet_update, bullet_end

.data
bullet_flying: .word 0
bullet_x:      .word 0
bullet_y:      .word 0
bullet_age:    .word 0                  # frames that it has spent on this tile

.text

# void bullet_fire() {
#     if (bullet_flying) return;
#     bullet_flying = true;
#     bullet_x = player_x;
#     bullet_y = player_y;
#     bullet_age = 0;
# }
bullet_fire:
    lw    t0, bullet_flying
    bnez  t0, _return
    li    t0, 1
    sw    t0, bullet_flying
    lw    t0, player_x
    sw    t0, bullet_x
    lw    t0, player_y
    sw    t0, bullet_y
    sw    zero, bullet_age
_return:
    jr    ra

# void bullet_update() {
#     if (!bullet_flying) return;
#     stay = player_bolt_frames > 0 ? BOLT_STEP_FRAMES : BULLET_STEP_FRAMES;
#     if (bullet_age++ < stay) return;
#     bullet_age = 1;
#     if (--bullet_y < TOP_ROW) bullet_end();
# }
bullet_update:
    enter
    lw    t0, bullet_flying
    beqz  t0, _return
    li    t1, BULLET_STEP_FRAMES        # t1 = stay
    lw    t0, player_bolt_frames
    beqz  t0, _grow_older
    li    t1, BOLT_STEP_FRAMES
_grow_older:
    lw    t0, bullet_age
    addi  t2, t0, 1
    sw    t2, bullet_age
    blt   t0, t1, _return

    li    t0, 1                         # this frame is its first on the next tile
    sw    t0, bullet_age
    lw    t0, bullet_y
    dec   t0
    sw    t0, bullet_y
    bge   t0, TOP_ROW, _return
    jal   bullet_end
_return:
    leave

# void bullet_end() {
#     bullet_flying = false;
# }
bullet_end:
    sw    zero, bullet_flying
    jr    ra
