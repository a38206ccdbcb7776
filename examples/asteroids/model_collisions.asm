# Model: what hits what, and what becomes of it. There are three sides: the ship with its
# missiles, the saucer with its shots, and the asteroids. No side hits its own.

.include "macros.asm"
.include "settings.asm"

.globl collisions_resolve, collisions_find

.data
kind_points: .word 0, 0, 0, 0, SAUCER_POINTS, LARGE_POINTS, MEDIUM_POINTS, SMALL_POINTS

.text

# void collisions_resolve() {
#     score_add(collide_side(missiles, shots));
#     collide_side(shots, asteroids);         // what the saucer hits earns nothing
# }
collisions_resolve:
    enter
    la    a0, missiles
    la    a1, shots
    jal   collide_side
    move  a0, v0
    jal   score_add
    la    a0, shots
    la    a1, asteroids
    jal   collide_side
    leave

# int collide_side(Body *body, Body *end) {   // with all the sides that follow it
#     points = 0;
#     for (; body != end; body++) {
#         if (body->kind == KIND_NONE) continue;
#         other = collisions_find(body, end);
#         if (other == NULL) continue;
#         points += kind_points[other->kind];
#         destroy(other);
#         destroy(body);
#     }
#     return points;
# }
collide_side:
    enter s0, s1, s2
    move  s0, a0                        # s0 = body
    move  s1, a1                        # s1 = end
    li    s2, 0                         # s2 = points
_next_body:
    lw    t0, BODY_KIND(s0)
    beqz  t0, _resolved
    move  a0, s0
    move  a1, s1
    jal   collisions_find
    beqz  v0, _resolved
    lw    t0, BODY_KIND(v0)
    sll   t0, t0, 2
    lw    t0, kind_points(t0)
    add   s2, s2, t0
    move  a0, v0
    jal   destroy
    move  a0, s0
    jal   destroy
_resolved:
    addi  s0, s0, BODY_SIZE
    bne   s0, s1, _next_body
    move  v0, s2
    leave s0, s1, s2

# float = the gap from there to the coordinate in `from`, the shorter way round the
# universe, given UNIVERSE_HALF in `half`. Its sign means nothing.
.macro gap %float, %from, %half
    sub.s %float, %float, %from
    abs.s %float, %float
    sub.s %float, %float, %half
    abs.s %float, %float
    sub.s %float, %float, %half
.end_macro

# Body *collisions_find(Body *body, Body *other) {        // the first that it touches
#     for (; other != explosions; other++) {
#         if (other->kind == KIND_NONE) continue;
#         distance = hypot(gap(other->x, body->x), gap(other->y, body->y));
#         if (distance < body->radius + other->radius) return other;
#     }
#     return NULL;
# }
collisions_find:
    lwc1  f8, BODY_X(a0)
    lwc1  f10, BODY_Y(a0)
    lwc1  f16, BODY_RADIUS(a0)
    li.s  f18, UNIVERSE_HALF
    move  v0, a1                        # v0 = other
    la    t1, explosions
_next_other:
    lw    t0, BODY_KIND(v0)
    beqz  t0, _apart
    lwc1  f4, BODY_X(v0)
    gap   f4, f8, f18
    lwc1  f6, BODY_Y(v0)
    gap   f6, f10, f18
    hypot f4, f6                        # f4 = distance
    lwc1  f6, BODY_RADIUS(v0)
    add.s f6, f6, f16
    c.lt.s f4, f6
    bc1t  _return
_apart:
    addi  v0, v0, BODY_SIZE
    bne   v0, t1, _next_other
    li    v0, 0
_return:
    jr    ra

# void destroy(Body *body) {
#     kind = body->kind;
#     if (kind >= KIND_SHIP) explosion_start(body);
#     body->kind = KIND_NONE;
#     if (kind == KIND_LARGE || kind == KIND_MEDIUM) asteroid_split(body, kind);
# }
destroy:
    enter s0, s1
    move  s0, a0                        # s0 = body
    lw    s1, BODY_KIND(s0)             # s1 = kind
    blt   s1, KIND_SHIP, _remove
    jal   explosion_start
_remove:
    sw    zero, BODY_KIND(s0)
    blt   s1, KIND_LARGE, _return
    bgt   s1, KIND_MEDIUM, _return
    move  a0, s0
    move  a1, s1
    jal   asteroid_split
_return:
    leave s0, s1
