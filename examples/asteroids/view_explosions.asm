# View: in an explosion, sparks fly out and the wreck's outline comes apart into shards.
# Both start fast and slow down, and fade as they go.

.include "constants.asm"
.include "macros.asm"
.include "settings.asm"

.globl view_explosions

.text

# void view_explosions() {
#     for (each wreck in explosions) if (wreck->kind != KIND_NONE) draw_explosion(wreck);
# }
view_explosions:
    enter s0, s1
    la    s0, explosions                # s0 = wreck
    la    s1, bodies_end
_next_wreck:
    lw    t0, BODY_KIND(s0)
    beqz  t0, _drawn
    move  a0, s0
    jal   draw_explosion
_drawn:
    addi  s0, s0, BODY_SIZE
    bne   s0, s1, _next_wreck
    leave s0, s1

# void draw_explosion(Body *wreck) {
#     life = wreck->ms_left / EXPLOSION_MS;   // falls from 1 to 0
#     progress = 1 - life * life * life;
#     draw_sparks(wreck, progress);
#     draw_shards(wreck, progress, life);
# }
draw_explosion:
    enter s0
    push.s f20
    push.s f22
    move  s0, a0
    lw    t0, BODY_MS_LEFT(s0)
    itof  f20, t0
    li.s  f4, EXPLOSION_MS
    div.s f20, f20, f4                  # f20 = life
    mul.s f4, f20, f20
    mul.s f4, f4, f20
    li.s  f22, 1.0
    sub.s f22, f22, f4                  # f22 = progress

    mov.s f12, f22
    jal   draw_sparks
    move  a0, s0
    mov.s f12, f22
    mov.s f14, f20
    jal   draw_shards
    pop.s f22
    pop.s f20
    leave s0

# void set_fading_ink(int hue, Body *wreck) {
#     lines_set_ink(hue, 1 + (FULL_LEVEL - 1) * wreck->ms_left / EXPLOSION_MS);
# }
set_fading_ink:
    enter
    lw    t0, BODY_MS_LEFT(a1)
    mul   a1, t0, FULL_LEVEL
    sub   a1, a1, t0
    div   a1, a1, EXPLOSION_MS
    addi  a1, a1, 1
    jal   lines_set_ink
    leave

# void draw_sparks(Body *wreck, float progress) {
#     pen_place(wreck, SPARK_REACH * progress);
#     set_fading_ink(HUE_ORANGE, wreck);
#     pen_dots(shape_sparks);
# }
draw_sparks:
    enter s0
    move  s0, a0
    li.s  f4, SPARK_REACH
    mul.s f12, f12, f4
    jal   pen_place
    li    a0, HUE_ORANGE
    move  a1, s0
    jal   set_fading_ink
    la    a0, shape_sparks
    jal   pen_dots
    leave s0

# void draw_shards(Body *wreck, float progress, float life) {
#     (look, edge) = body_look(wreck);
#     growth = 1 + SHARD_SPREAD * progress;
#     pen_place(wreck, look->size * growth);
#     set_fading_ink(wreck->kind >= KIND_LARGE ? HUE_ORANGE : look->hue, wreck);
#     for (; edge[1] != END_OF_SHAPE; edge++) draw_shard(edge, life / growth);
# }
draw_shards:
    enter s0, s1, s2
    push.s f20
    push.s f22
    move  s0, a0                        # s0 = wreck
    li.s  f4, SHARD_SPREAD
    mul.s f4, f4, f12
    li.s  f20, 1.0
    add.s f20, f20, f4                  # f20 = growth
    div.s f22, f14, f20                 # f22 = life / growth
    jal   body_look
    lw    s1, LOOK_HUE(v0)              # s1 = hue
    move  s2, v1                        # s2 = edge
    lwc1  f12, LOOK_DRAWN_SIZE(v0)
    mul.s f12, f12, f20
    move  a0, s0
    jal   pen_place

    lw    t0, BODY_KIND(s0)
    blt   t0, KIND_LARGE, _hue_chosen
    li    s1, HUE_ORANGE                # so that no shard passes for an asteroid
_hue_chosen:
    move  a0, s1
    move  a1, s0
    jal   set_fading_ink
_next_edge:
    move  a0, s2
    mov.s f12, f22
    jal   draw_shard
    addi  s2, s2, POINT_SIZE
    lw    t0, POINT_SIZE(s2)
    bne   t0, END_OF_SHAPE, _next_edge
    pop.s f22
    pop.s f20
    leave s0, s1, s2

# void draw_shard(Point edge[2], float share) {           // the first part of the edge
#     end = pen_point(edge[0] + (edge[1] - edge[0]) * share);
#     lines_draw(pen_point(edge[0]), end);
# }
draw_shard:
    enter s0, s1, s2
    move  s0, a0                        # s0 = edge
    addi  t0, s0, POINT_SIZE
    lwc1  f4, POINT_Y(s0)
    lwc1  f6, POINT_Y(t0)
    sub.s f6, f6, f4
    mul.s f6, f6, f12
    add.s f14, f4, f6
    lwc1  f4, POINT_X(s0)
    lwc1  f6, POINT_X(t0)
    sub.s f6, f6, f4
    mul.s f6, f6, f12
    add.s f12, f4, f6
    jal   pen_point
    move  s1, v0                        # s1, s2 = end
    move  s2, v1

    lwc1  f12, POINT_X(s0)
    lwc1  f14, POINT_Y(s0)
    jal   pen_point
    move  a0, v0
    move  a1, v1
    move  a2, s1
    move  a3, s2
    jal   lines_draw
    leave s0, s1, s2
