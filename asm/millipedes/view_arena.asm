# Name: student01
# Username: student01
#
# View: a frame of the game, and everything that stands on a tile of the arena.

.include "macros.asm"
.include "settings.asm"

.globl view_game, view_animate

.eqv SPRITE_BYTES 25
.eqv POSE_SHIFT   3                     # a pose lasts 1 << POSE_SHIFT frames

.text

# void view_game() {                            // from the back to the front
#     view_walls(); view_status();
#     draw_mushrooms(); view_wave_banner();
#     draw_gift(); draw_segments(); draw_player(); draw_bullet(); view_bursts();
# }
view_game:
    enter
    jal   view_walls
    jal   view_status
    jal   draw_mushrooms
    jal   view_wave_banner
    jal   draw_gift
    jal   draw_segments
    jal   draw_player
    jal   draw_bullet
    jal   view_bursts
    leave

# Sprite *view_animate(Sprite poses[2], int phase) {
#     return &poses[((frame_counter >> POSE_SHIFT) + phase) % 2];
# }
view_animate:
    lw    t0, frame_counter
    srl   t0, t0, POSE_SHIFT
    add   t0, t0, a1
    andi  t0, t0, 1
    mul   t0, t0, SPRITE_BYTES
    add   v0, a0, t0
    jr    ra

# void draw_tile(int x, int y, Sprite *sprite) {
#     display_blit_5x5_trans(ARENA_LEFT + x * TILE_SIZE, ARENA_TOP + y * TILE_SIZE,
#                            sprite);
# }
draw_tile:
    enter
    mul   a0, a0, TILE_SIZE
    addi  a0, a0, ARENA_LEFT
    mul   a1, a1, TILE_SIZE
    addi  a1, a1, ARENA_TOP
    jal   display_blit_5x5_trans
    leave

# void draw_mushrooms() {
#     for (i = 0; i < ARENA_TILES; i++)
#         if (mushrooms[i]) draw_tile(i % ARENA_COLUMNS, i / ARENA_COLUMNS, mushroom);
# }
draw_mushrooms:
    enter s0
    li    s0, 0                         # s0 = i
_next_tile:
    lbu   t0, mushrooms(s0)
    beqz  t0, _drawn
    rem   a0, s0, ARENA_COLUMNS
    div   a1, s0, ARENA_COLUMNS
    la    a2, sprite_mushroom
    jal   draw_tile
_drawn:
    inc   s0
    blt   s0, ARENA_TILES, _next_tile
    leave s0

# void draw_segments() {
#     for (each segment, last to first)         // so that heads come out on top
#         if (segment->kind != KIND_GONE && arena_contains(segment->x, segment->y))
#             draw_tile(segment->x, segment->y, segment_sprite(segment));
# }
draw_segments:
    enter s0
    la    s0, segments_end              # s0 = segment
_next_segment:
    subi  s0, s0, SEGMENT_SIZE
    lw    t0, SEGMENT_KIND(s0)
    beq   t0, KIND_GONE, _drawn
    lw    a0, SEGMENT_X(s0)
    lw    a1, SEGMENT_Y(s0)
    jal   arena_contains
    beqz  v0, _drawn

    move  a0, s0
    jal   segment_sprite
    lw    a0, SEGMENT_X(s0)
    lw    a1, SEGMENT_Y(s0)
    move  a2, v0
    jal   draw_tile
_drawn:
    la    t0, segments
    bne   s0, t0, _next_segment
    leave s0

# Sprite *segment_sprite(Segment *segment) {
#     if (segment->kind == KIND_BODY) poses = body;
#     else poses = segment->direction == LEFTWARDS ? head_left : head_right;
#     return view_animate(poses, segment - segments);   // neighbours are out of step
# }
segment_sprite:
    enter
    la    t0, segments
    sub   a1, a0, t0
    div   a1, a1, SEGMENT_SIZE
    lw    t0, SEGMENT_KIND(a0)
    lw    t1, SEGMENT_DIRECTION(a0)
    la    a0, sprite_body
    beq   t0, KIND_BODY, _animate
    la    a0, sprite_head_left
    beq   t1, LEFTWARDS, _animate
    la    a0, sprite_head_right
_animate:
    jal   view_animate
    leave

# void draw_player() {
#     draw_tile(player_x, player_y, view_animate(player, 0));
# }
draw_player:
    enter
    la    a0, sprite_player
    li    a1, 0
    jal   view_animate
    lw    a0, player_x
    lw    a1, player_y
    move  a2, v0
    jal   draw_tile
    leave

# void draw_bullet() {
#     if (bullet_flying)
#         draw_tile(bullet_x, bullet_y, player_bolt_frames > 0 ? fast_bullet : bullet);
# }
draw_bullet:
    enter
    lw    t0, bullet_flying
    beqz  t0, _return
    la    a2, sprite_bullet
    lw    t0, player_bolt_frames
    beqz  t0, _draw
    la    a2, sprite_fast_bullet
_draw:
    lw    a0, bullet_x
    lw    a1, bullet_y
    jal   draw_tile
_return:
    leave

# void draw_gift() {
#     if (gift_kind == GIFT_NONE) return;
#     draw_tile(gift_x, gift_y, view_animate(gift_kind == GIFT_BOLT ? bolt : heart, 0));
# }
draw_gift:
    enter
    lw    t0, gift_kind
    beq   t0, GIFT_NONE, _return
    la    a0, sprite_bolt
    beq   t0, GIFT_BOLT, _draw
    la    a0, sprite_heart
_draw:
    li    a1, 0
    jal   view_animate
    lw    a0, gift_x
    lw    a1, gift_y
    move  a2, v0
    jal   draw_tile
_return:
    leave
