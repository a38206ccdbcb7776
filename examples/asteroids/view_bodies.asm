# View: draws the ship, the saucer, the asteroids and what is fired at them.

.include "constants.asm"
.include "macros.asm"
.include "settings.asm"

.globl view_bodies, body_look

.eqv BACKDROP_LEVEL 4                   # behind the game-over screen

# struct Flare { int hue, level; Point *shape; }
.eqv FLARE_HUE      0
.eqv FLARE_LEVEL    4
.eqv FLARE_SHAPE    8
.eqv FLARE_SIZE     12
.eqv FLARE_PHASES   5

.data
flare_phase: .word 0
flares:                                 # one for each frame, round and round
    .word HUE_ORANGE, FULL_LEVEL, shape_flare_long
    .word HUE_YELLOW, FULL_LEVEL, shape_flare_short
    .word HUE_RED,    12,         shape_flare_long
    .word HUE_ORANGE, FULL_LEVEL, shape_flare_short
    .word HUE_RED,    6,          shape_flare_short

.text

# void view_bodies() {
#     for (body = bodies; body != explosions; body++)
#         if (body->kind == KIND_SHIP) draw_ship();
#         else if (body->kind != KIND_NONE) draw_body(body, 1);
# }
view_bodies:
    enter s0, s1
    la    s0, bodies                    # s0 = body
    la    s1, explosions
_next_body:
    lw    t0, BODY_KIND(s0)
    beqz  t0, _drawn
    bne   t0, KIND_SHIP, _plain
    jal   draw_ship
    j     _drawn
_plain:
    move  a0, s0
    li.s  f12, 1.0
    jal   draw_body
_drawn:
    addi  s0, s0, BODY_SIZE
    bne   s0, s1, _next_body
    leave s0, s1

# (Look *look, Point *shape) body_look(Body *body) {
#     look = &looks[body->kind];
#     return (look, look->shapes[body->variety]);
# }
body_look:
    lw    t0, BODY_KIND(a0)
    mul   t0, t0, LOOK_SIZE
    la    v0, looks
    add   v0, v0, t0
    lw    t0, BODY_VARIETY(a0)
    sll   t0, t0, 2
    add   t0, t0, v0
    lw    v1, LOOK_SHAPES(t0)
    jr    ra

# void draw_body(Body *body, float scale) {
#     (look, shape) = body_look(body);
#     pen_place(body, look->size * scale);
#     lines_set_ink(look->hue, game_over ? BACKDROP_LEVEL : FULL_LEVEL);
#     pen_shape(shape);
# }
draw_body:
    enter s0, s1, s2
    push.s f20
    move  s0, a0                        # s0 = body
    mov.s f20, f12                      # f20 = scale
    jal   body_look
    move  s1, v0                        # s1 = look
    move  s2, v1                        # s2 = shape
    move  a0, s0
    lwc1  f12, LOOK_DRAWN_SIZE(s1)
    mul.s f12, f12, f20
    jal   pen_place

    lw    a0, LOOK_HUE(s1)
    li    a1, FULL_LEVEL
    lw    t0, game_over
    beqz  t0, _level_chosen
    li    a1, BACKDROP_LEVEL
_level_chosen:
    jal   lines_set_ink
    move  a0, s2
    jal   pen_shape
    pop.s f20
    leave s0, s1, s2

# void draw_ship() {
#     draw_body(&ship, 1 + (DROP_SCALE - 1) * ship_drop_ms / DROP_MS);
#     if (ship_thrusting) draw_flare();
#     if (ship_hyperspace_ms > 0) draw_ring();
# }
draw_ship:
    enter
    lw    t0, ship_drop_ms
    itof  f12, t0
    li.s  f4, DROP_MS
    div.s f12, f12, f4
    li.s  f4, DROP_SCALE
    li.s  f6, 1.0
    sub.s f4, f4, f6
    mul.s f12, f12, f4
    add.s f12, f12, f6
    la    a0, ship
    jal   draw_body

    lw    t0, ship_thrusting
    beqz  t0, _flare_done
    jal   draw_flare
_flare_done:
    lw    t0, ship_hyperspace_ms
    beqz  t0, _return
    jal   draw_ring
_return:
    leave

# void draw_flare() {                         // with the pen still on the ship
#     flare = &flares[flare_phase];
#     flare_phase = (flare_phase + 1) % FLARE_PHASES;
#     lines_set_ink(flare->hue, flare->level);
#     pen_shape(flare->shape);
# }
draw_flare:
    enter s0
    lw    t0, flare_phase
    mul   s0, t0, FLARE_SIZE            # s0 = the flare's offset
    addi  t0, t0, 1
    rem   t0, t0, FLARE_PHASES
    sw    t0, flare_phase
    lw    a0, flares + FLARE_HUE(s0)
    lw    a1, flares + FLARE_LEVEL(s0)
    jal   lines_set_ink
    lw    a0, flares + FLARE_SHAPE(s0)
    jal   pen_shape
    leave s0

# void draw_ring() {                          // leads the eye to the ship's new place
#     pen_place(&ship, RING_SIZE * ship_hyperspace_ms / HYPERSPACE_MS);
#     lines_set_ink(HUE_CYAN, FULL_LEVEL);
#     pen_dots(shape_ring);
# }
draw_ring:
    enter
    lw    t0, ship_hyperspace_ms
    itof  f12, t0
    li.s  f4, HYPERSPACE_MS
    div.s f12, f12, f4
    li.s  f4, RING_SIZE
    mul.s f12, f12, f4
    la    a0, ship
    jal   pen_place
    li    a0, HUE_CYAN
    li    a1, FULL_LEVEL
    jal   lines_set_ink
    la    a0, shape_ring
    jal   pen_dots
    leave
