# Name: student01
# Username: student01
#
# Model: what happens when the player or the bullet shares a tile with something.

.include "constants.asm"
.include "macros.asm"
.include "settings.asm"

.globl collisions_resolve

.text

# void collisions_resolve() {
#     collide_player();         // first, so that no mushroom grows under the player
#     collide_bullet();
# }
collisions_resolve:
    enter
    jal   collide_player
    jal   collide_bullet
    leave

# void collide_player() {
#     while ((segment = millipede_segment_at(player_x, player_y)) != NULL)
#         millipede_strike(segment);
# }
collide_player:
    enter
_next_millipede:
    lw    a0, player_x
    lw    a1, player_y
    jal   millipede_segment_at
    beqz  v0, _return
    move  a0, v0
    jal   millipede_strike
    j     _next_millipede
_return:
    leave

# void collide_bullet() {
#     if (!bullet_flying) return;
#     tile = arena_tile(bullet_x, bullet_y);
#     segment = millipede_segment_at(bullet_x, bullet_y);
#     if (segment != NULL) hit_segment(tile, segment);
#     else if (*tile) hit_mushroom(tile);
# }
collide_bullet:
    enter s0
    lw    t0, bullet_flying
    beqz  t0, _return
    lw    a0, bullet_x
    lw    a1, bullet_y
    jal   arena_tile
    move  s0, v0                        # s0 = tile
    lw    a0, bullet_x
    lw    a1, bullet_y
    jal   millipede_segment_at
    beqz  v0, _no_segment
    move  a0, s0
    move  a1, v0
    jal   hit_segment
    j     _return
_no_segment:
    lbu   t0, (s0)
    beqz  t0, _return
    move  a0, s0
    jal   hit_mushroom
_return:
    leave s0

# void hit_segment(bool *tile, Segment *segment) {
#     *tile = true;
#     player_add_points(segment->kind == KIND_HEAD ? HEAD_POINTS : BODY_POINTS);
#     millipede_split(segment);
#     burst_start(bullet_x, bullet_y, COLOR_YELLOW);
#     bullet_end();
# }
hit_segment:
    enter s0
    move  s0, a1                        # s0 = segment
    li    t0, 1
    sb    t0, (a0)

    li    a0, BODY_POINTS
    lw    t0, SEGMENT_KIND(s0)
    bne   t0, KIND_HEAD, _score
    li    a0, HEAD_POINTS
_score:
    jal   player_add_points
    move  a0, s0
    jal   millipede_split

    lw    a0, bullet_x
    lw    a1, bullet_y
    li    a2, COLOR_YELLOW
    jal   burst_start
    jal   bullet_end
    leave s0

# void hit_mushroom(bool *tile) {
#     *tile = false;
#     player_add_points(MUSHROOM_POINTS);
#     gift_count_mushroom(bullet_x, bullet_y);
#     burst_start(bullet_x, bullet_y, COLOR_RED);
#     bullet_end();
# }
hit_mushroom:
    enter
    sb    zero, (a0)
    li    a0, MUSHROOM_POINTS
    jal   player_add_points
    lw    a0, bullet_x
    lw    a1, bullet_y
    jal   gift_count_mushroom

    lw    a0, bullet_x
    lw    a1, bullet_y
    li    a2, COLOR_RED
    jal   burst_start
    jal   bullet_end
    leave
