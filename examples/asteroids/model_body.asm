# Model: everything that flies is a Body. This file keeps them all, and moves them.

.include "macros.asm"
.include "settings.asm"

.globl bodies, missiles, ship, shots, saucer, asteroids, explosions, bodies_end
.globl bodies_clear, bodies_move
.globl body_find_free, body_start, body_advance, body_push, body_set_speed

.data
kind_radii:
    .float 0.0, MISSILE_RADIUS, MISSILE_RADIUS, SHIP_RADIUS, SAUCER_RADIUS
    .float LARGE_RADIUS, MEDIUM_RADIUS, SMALL_RADIUS

# One array, in which each label also ends the part before it.
bodies:
missiles:   .space MISSILES_BYTES       # the player's side
ship:       .space BODY_SIZE
shots:      .space SHOTS_BYTES          # the saucer's side
saucer:     .space BODY_SIZE
asteroids:  .space ASTEROIDS_BYTES
explosions: .space EXPLOSIONS_BYTES     # these touch nothing
bodies_end:

.text

# void bodies_clear() {
#     for (each body) body->kind = KIND_NONE;
# }
bodies_clear:
    la    t0, bodies
    la    t1, bodies_end
_next_body:
    sw    zero, BODY_KIND(t0)
    addi  t0, t0, BODY_SIZE
    bne   t0, t1, _next_body
    jr    ra

# Body *body_find_free(Body *body, Body *end) {
#     for (; body != end; body++) if (body->kind == KIND_NONE) return body;
#     return NULL;
# }
body_find_free:
    move  v0, a0
_next_body:
    lw    t0, BODY_KIND(v0)
    beqz  t0, _return
    addi  v0, v0, BODY_SIZE
    bne   v0, a1, _next_body
    li    v0, 0
_return:
    jr    ra

# void body_start(Body *body, int kind, int ms_left, Body *origin) {
#     *body = { kind, origin->x, origin->y, .radius = kind_radii[kind], ms_left };
# }
#
# It starts upright and at rest.
body_start:
    sw    a1, BODY_KIND(a0)
    sw    a2, BODY_MS_LEFT(a0)
    lwc1  f4, BODY_X(a3)
    swc1  f4, BODY_X(a0)
    lwc1  f4, BODY_Y(a3)
    swc1  f4, BODY_Y(a0)
    sll   t0, a1, 2
    lwc1  f4, kind_radii(t0)
    swc1  f4, BODY_RADIUS(a0)
    sw    zero, BODY_VX(a0)
    sw    zero, BODY_VY(a0)
    sw    zero, BODY_ANGLE(a0)
    sw    zero, BODY_SPIN(a0)
    sw    zero, BODY_VARIETY(a0)
    jr    ra

# void body_advance(Body *body, float degrees, float distance) {
#     body_shift(body, polar(degrees, distance));
# }
body_advance:
    enter s0
    move  s0, a0
    jal   polar
    move  a0, s0
    mov.s f12, f0
    mov.s f14, f2
    jal   body_shift
    leave s0

# void body_push(Body *body, float degrees, float speed) {
#     (body->vx, body->vy) += polar(degrees, speed);
# }
body_push:
    enter s0
    move  s0, a0
    jal   polar
    lwc1  f4, BODY_VX(s0)
    add.s f4, f4, f0
    swc1  f4, BODY_VX(s0)
    lwc1  f4, BODY_VY(s0)
    add.s f4, f4, f2
    swc1  f4, BODY_VY(s0)
    leave s0

# void body_set_speed(Body *body, float speed) {          // it keeps its direction
#     (body->vx, body->vy) *= speed / hypot(body->vx, body->vy);
# }
body_set_speed:
    lwc1  f4, BODY_VX(a0)
    lwc1  f6, BODY_VY(a0)
    hypot f4, f6
    div.s f12, f12, f4
    lwc1  f4, BODY_VX(a0)
    mul.s f4, f4, f12
    swc1  f4, BODY_VX(a0)
    lwc1  f4, BODY_VY(a0)
    mul.s f4, f4, f12
    swc1  f4, BODY_VY(a0)
    jr    ra

# void bodies_move() {
#     for (each body) if (body->kind != KIND_NONE) body_move(body);
# }
bodies_move:
    enter s0, s1
    la    s0, bodies                    # s0 = body
    la    s1, bodies_end
_next_body:
    lw    t0, BODY_KIND(s0)
    beqz  t0, _moved
    move  a0, s0
    jal   body_move
_moved:
    addi  s0, s0, BODY_SIZE
    bne   s0, s1, _next_body
    leave s0, s1

# void body_move(Body *body) {
#     body_shift(body, body->vx * FRAME_SECONDS, body->vy * FRAME_SECONDS);
#     body->angle = wrap(body->angle + body->spin * FRAME_SECONDS, FULL_TURN);
#     if (body->ms_left > 0 && (body->ms_left -= FRAME_MS) <= 0) body->kind = KIND_NONE;
# }
body_move:
    enter s0
    move  s0, a0
    li.s  f4, FRAME_SECONDS
    lwc1  f12, BODY_VX(s0)
    mul.s f12, f12, f4
    lwc1  f14, BODY_VY(s0)
    mul.s f14, f14, f4
    jal   body_shift

    li.s  f4, FRAME_SECONDS
    lwc1  f6, BODY_SPIN(s0)
    mul.s f6, f6, f4
    lwc1  f12, BODY_ANGLE(s0)
    add.s f12, f12, f6
    li.s  f14, FULL_TURN
    jal   wrap
    swc1  f0, BODY_ANGLE(s0)

    lw    t0, BODY_MS_LEFT(s0)
    blez  t0, _return
    addi  t0, t0, -FRAME_MS
    sw    t0, BODY_MS_LEFT(s0)
    bgtz  t0, _return
    sw    zero, BODY_KIND(s0)
_return:
    leave s0

# void body_shift(Body *body, float dx, float dy) {
#     body->x = wrap(body->x + dx, UNIVERSE_SIZE);
#     body->y = wrap(body->y + dy, UNIVERSE_SIZE);
# }
body_shift:
    enter s0
    push.s f20
    move  s0, a0
    mov.s f20, f14                      # f20 = dy
    lwc1  f4, BODY_X(s0)
    add.s f12, f4, f12
    li.s  f14, UNIVERSE_SIZE
    jal   wrap
    swc1  f0, BODY_X(s0)

    lwc1  f4, BODY_Y(s0)
    add.s f12, f4, f20
    li.s  f14, UNIVERSE_SIZE
    jal   wrap
    swc1  f0, BODY_Y(s0)
    pop.s f20
    leave s0
