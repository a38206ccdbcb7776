# View: the balls, the paddle, the capsule and the chips, as sprites.

.include "constants.asm"
.include "macros.asm"
.include "settings.asm"

.globl view_sprites

# Pictures, by their place in sprite_art
.eqv ART_BALL          0
.eqv ART_PADDLE_LEFT   1
.eqv ART_PADDLE_MIDDLE 2
.eqv ART_PADDLE_RIGHT  3
.eqv ART_CHIP          4                # the smallest of four
.eqv ART_CAPSULE       8                # plus its kind

.eqv CHIP_SIZE_FRAMES  6                # CHIP_FRAMES / 4 pictures

.data
capsule_colors: .byte 0, BLUE, VIOLET, GREEN, RED       # by kind

.text

# void view_sprites() {                         // from front to back
#     display_clear_sprites();
#     draw_balls();
#     draw_paddle();
#     draw_capsule();
#     draw_chips();
# }
view_sprites:
    enter
    jal   display_clear_sprites
    jal   draw_balls
    jal   draw_paddle
    jal   draw_capsule
    jal   draw_chips
    leave

# void draw_balls() {
#     for (each ball)
#         if (ball->in_play)
#             display_add_sprite(ball->x / FINE, ball->y / FINE, ART_BALL, WHITE);
# }
draw_balls:
    enter s0
    la    s0, balls                     # s0 = ball
_next_ball:
    lw    t0, BALL_IN_PLAY(s0)
    beqz  t0, _drawn
    lw    t0, BALL_X(s0)
    sra   a0, t0, FINE_SHIFT
    lw    t0, BALL_Y(s0)
    sra   a1, t0, FINE_SHIFT
    li    a2, ART_BALL
    li    a3, WHITE
    jal   display_add_sprite
_drawn:
    addi  s0, s0, BALL_SIZE
    la    t0, balls_end
    bne   s0, t0, _next_ball
    leave s0

# void draw_paddle() {
#     x = paddle_left();
#     right_end = x + paddle_width - TILE_SIZE;
#     draw_paddle_part(x, ART_PADDLE_LEFT);
#     draw_paddle_part(right_end, ART_PADDLE_RIGHT);
#     while ((x += TILE_SIZE) < right_end) draw_paddle_part(x, ART_PADDLE_MIDDLE);
# }
draw_paddle:
    enter s0, s1
    jal   paddle_left
    move  s0, v0                        # s0 = x
    lw    t0, paddle_width
    add   s1, s0, t0
    subi  s1, s1, TILE_SIZE             # s1 = right_end
    move  a0, s0
    li    a1, ART_PADDLE_LEFT
    jal   draw_paddle_part
    move  a0, s1
    li    a1, ART_PADDLE_RIGHT
    jal   draw_paddle_part
_next_part:
    addi  s0, s0, TILE_SIZE
    bge   s0, s1, _return
    move  a0, s0
    li    a1, ART_PADDLE_MIDDLE
    jal   draw_paddle_part
    j     _next_part
_return:
    leave s0, s1

# void draw_paddle_part(int x, int art) {
#     display_add_sprite(x, PADDLE_TOP, art, art == ART_PADDLE_MIDDLE ? STEEL : RED);
# }
draw_paddle_part:
    enter
    move  a2, a1
    li    a1, PADDLE_TOP
    li    a3, STEEL
    beq   a2, ART_PADDLE_MIDDLE, _draw
    li    a3, RED
_draw:
    jal   display_add_sprite
    leave

# void draw_capsule() {
#     if (capsule_kind == CAPSULE_NONE) return;
#     display_add_sprite(capsule_x, capsule_y / FINE, ART_CAPSULE + capsule_kind,
#                        capsule_colors[capsule_kind]);
# }
draw_capsule:
    enter
    lw    t0, capsule_kind
    beq   t0, CAPSULE_NONE, _return
    lw    a0, capsule_x
    lw    t1, capsule_y
    sra   a1, t1, FINE_SHIFT
    addi  a2, t0, ART_CAPSULE
    lbu   a3, capsule_colors(t0)
    jal   display_add_sprite
_return:
    leave

# void draw_chips() {                           // they shrink as their time runs out
#     for (each chip)
#         if (chip->frames_left > 0)
#             display_add_sprite(chip->x / FINE, chip->y / FINE,
#                                ART_CHIP + (chip->frames_left - 1) / CHIP_SIZE_FRAMES,
#                                chip->color);
# }
draw_chips:
    enter s0
    la    s0, chips                     # s0 = chip
_next_chip:
    lw    t0, CHIP_FRAMES_LEFT(s0)
    beqz  t0, _drawn
    dec   t0
    div   t0, t0, CHIP_SIZE_FRAMES
    addi  a2, t0, ART_CHIP
    lw    t0, CHIP_X(s0)
    sra   a0, t0, FINE_SHIFT
    lw    t0, CHIP_Y(s0)
    sra   a1, t0, FINE_SHIFT
    lw    a3, CHIP_COLOR(s0)
    jal   display_add_sprite
_drawn:
    addi  s0, s0, CHIP_SIZE
    la    t0, chips_end
    bne   s0, t0, _next_chip
    leave s0
