# Model: the saucer. Now and then it zigzags across, and shoots towards the ship.

.include "macros.asm"
.include "settings.asm"

.globl saucer_reset, saucer_update

.data
courses:          .float 90.0, 270.0    # rightwards and leftwards
saucer_course:    .float 0.0
saucer_wait_ms:   .word 0               # runs only while there is no saucer
saucer_reload_ms: .word 0

.text

# void saucer_reset() {
#     saucer_wait_ms = SAUCER_WAIT_MS;
#     saucer_reload_ms = SAUCER_RELOAD_MS;
# }
saucer_reset:
    li    t0, SAUCER_WAIT_MS
    sw    t0, saucer_wait_ms
    li    t0, SAUCER_RELOAD_MS
    sw    t0, saucer_reload_ms
    jr    ra

# void saucer_update() {
#     if (saucer.kind == KIND_NONE) {
#         if (count_down(saucer_wait_ms) == 0) saucer_arrive();
#     } else if (count_down(saucer_reload_ms) == 0) {
#         saucer_reload_ms = SAUCER_RELOAD_MS;
#         saucer_shoot();
#         saucer_veer();
#     }
# }
saucer_update:
    enter
    lw    t0, saucer + BODY_KIND
    bne   t0, KIND_NONE, _flying
    count_down t0, saucer_wait_ms
    bnez  t0, _return
    jal   saucer_arrive
    j     _return
_flying:
    count_down t0, saucer_reload_ms
    bnez  t0, _return
    li    t0, SAUCER_RELOAD_MS
    sw    t0, saucer_reload_ms
    jal   saucer_shoot
    jal   saucer_veer
_return:
    leave

# void saucer_arrive() {
#     saucer_reset();
#     body_start(&saucer, KIND_SAUCER, SAUCER_MS, &ship);
#     saucer.x = 0;                           // the left edge, which is the right one too
#     body_advance(&saucer, 0, random_between(SAUCER_MIN_OFFSET, SAUCER_MAX_OFFSET));
#     saucer_course = courses[random_below(2)];
#     saucer_veer();
# }
saucer_arrive:
    enter
    jal   saucer_reset
    la    a0, saucer
    li    a1, KIND_SAUCER
    li    a2, SAUCER_MS
    la    a3, ship
    jal   body_start
    sw    zero, saucer + BODY_X
    li.s  f12, SAUCER_MIN_OFFSET
    li.s  f14, SAUCER_MAX_OFFSET
    jal   random_between
    la    a0, saucer
    mtc1  zero, f12
    mov.s f14, f0
    jal   body_advance

    li    a0, 2
    jal   random_below
    sll   t0, v0, 2
    lwc1  f4, courses(t0)
    swc1  f4, saucer_course
    jal   saucer_veer
    leave

# void saucer_veer() {
#     degrees = saucer_course + random_within(SAUCER_MAX_VEER);
#     (saucer.vx, saucer.vy) = polar(degrees, SAUCER_SPEED);
# }
saucer_veer:
    enter
    li.s  f12, SAUCER_MAX_VEER
    jal   random_within
    lwc1  f12, saucer_course
    add.s f12, f12, f0
    li.s  f14, SAUCER_SPEED
    jal   polar
    swc1  f0, saucer + BODY_VX
    swc1  f2, saucer + BODY_VY
    leave

# void saucer_shoot() {
#     shot = body_find_free(shots, &saucer);
#     if (shot == NULL) return;
#     body_start(shot, KIND_SHOT, SHOT_MS, &saucer);
#     shot->vx = saucer_aim(saucer.x, ship.x);
#     shot->vy = saucer_aim(saucer.y, ship.y);
#     body_set_speed(shot, SHOT_SPEED);
# }
saucer_shoot:
    enter s0
    la    a0, shots
    la    a1, saucer
    jal   body_find_free
    beqz  v0, _return
    move  s0, v0                        # s0 = shot
    move  a0, s0
    li    a1, KIND_SHOT
    li    a2, SHOT_MS
    la    a3, saucer
    jal   body_start

    lwc1  f12, saucer + BODY_X
    lwc1  f14, ship + BODY_X
    jal   saucer_aim
    swc1  f0, BODY_VX(s0)
    lwc1  f12, saucer + BODY_Y
    lwc1  f14, ship + BODY_Y
    jal   saucer_aim
    swc1  f0, BODY_VY(s0)
    move  a0, s0
    li.s  f12, SHOT_SPEED
    jal   body_set_speed
_return:
    leave s0

# float saucer_aim(float from, float to) {
#     return random_between(to - from - SAUCER_AIM_ERROR, to - from + SAUCER_AIM_ERROR);
# }
saucer_aim:
    enter
    sub.s f4, f14, f12
    li.s  f6, SAUCER_AIM_ERROR
    sub.s f12, f4, f6
    add.s f14, f4, f6
    jal   random_between
    leave
