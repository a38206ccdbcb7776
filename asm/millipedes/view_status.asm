# Name: student01
# Username: student01
#
# View: the walls, the lives and points below them, and the banner between waves.
# Places here are in pixels.

.include "constants.asm"
.include "macros.asm"
.include "settings.asm"

.globl view_walls, view_status, view_wave_banner, view_wave_number, view_center

.eqv WALL_RIGHT            63
.eqv WALL_BOTTOM           53
.eqv WALL_COLOR_COUNT      4
.eqv FLASH_BIT             8            # of player_hurt_frames: 8 frames on, 8 off

.eqv STATUS_Y              56
.eqv HEART_X               2
.eqv LIVES_X               9
.eqv STAR_X                26
.eqv SCORE_X               33
.eqv BOLT_BAR_Y            63
.eqv BOLT_FRAMES_PER_PIXEL 6

.eqv HALF_A_DIGIT          3
.eqv WAVE_TEXT_X           14           # centres "WAVE" and one digit
.eqv WAVE_NUMBER_OFFSET    30
.eqv BANNER_Y              24
.eqv BANNER_BOX_X          4
.eqv BANNER_BOX_Y          22
.eqv BANNER_BOX_WIDTH      56
.eqv BANNER_BOX_HEIGHT     9

.data
wall_colors: .byte COLOR_BROWN, COLOR_DARK_BLUE, COLOR_DARK_GREEN, COLOR_PURPLE

.text

# int wall_color() {
#     if (player_hurt_frames & FLASH_BIT) return COLOR_RED;
#     return wall_colors[wave % WALL_COLOR_COUNT];
# }
wall_color:
    li    v0, COLOR_RED
    lw    t0, player_hurt_frames
    andi  t0, t0, FLASH_BIT
    bnez  t0, _return
    lw    t0, wave
    rem   t0, t0, WALL_COLOR_COUNT
    lbu   v0, wall_colors(t0)
_return:
    jr    ra

# void view_walls() {
#     color = wall_color();
#     draw the top, bottom, left and right walls in that color;
# }
view_walls:
    enter s0
    jal   wall_color
    move  s0, v0                        # s0 = color

    li    a0, 0                         # top
    li    a1, 0
    li    a2, DISPLAY_W
    move  a3, s0
    jal   display_draw_hline

    li    a0, 0                         # bottom
    li    a1, WALL_BOTTOM
    li    a2, DISPLAY_W
    move  a3, s0
    jal   display_draw_hline

    li    a0, 0                         # left
    li    a1, 0
    li    a2, WALL_BOTTOM
    move  a3, s0
    jal   display_draw_vline

    li    a0, WALL_RIGHT                # right
    li    a1, 0
    li    a2, WALL_BOTTOM
    move  a3, s0
    jal   display_draw_vline
    leave s0

# void view_status() {
#     draw a heart and lives, then a star and score;
#     draw a bar that is player_bolt_frames / BOLT_FRAMES_PER_PIXEL long;
# }
view_status:
    enter
    li    a0, HEART_X
    li    a1, STATUS_Y
    la    a2, sprite_lives_icon
    jal   display_blit_5x5_trans
    li    a0, LIVES_X
    li    a1, STATUS_Y
    lw    a2, lives
    jal   display_draw_int

    li    a0, STAR_X
    li    a1, STATUS_Y
    la    a2, sprite_score_icon
    jal   display_blit_5x5_trans
    li    a0, SCORE_X
    li    a1, STATUS_Y
    lw    a2, score
    jal   display_draw_int

    li    a0, ARENA_LEFT
    li    a1, BOLT_BAR_Y
    lw    a2, player_bolt_frames
    div   a2, a2, BOLT_FRAMES_PER_PIXEL
    li    a3, COLOR_YELLOW
    jal   display_draw_hline
    leave

# void view_wave_banner() {
#     if (wave_pause == 0) return;
#     fill the banner's box with wall_color();
#     view_wave_number(BANNER_Y, COLOR_WHITE);
# }
view_wave_banner:
    enter
    lw    t0, wave_pause
    beqz  t0, _return
    jal   wall_color
    li    a0, BANNER_BOX_X
    li    a1, BANNER_BOX_Y
    li    a2, BANNER_BOX_WIDTH
    li    a3, BANNER_BOX_HEIGHT
    move  v1, v0                        # the kit takes a fifth argument in v1
    jal   display_fill_rect_fast
    li    a0, BANNER_Y
    li    a1, COLOR_WHITE
    jal   view_wave_number
_return:
    leave

# void view_wave_number(int y, int color) {
#     x = view_center(WAVE_TEXT_X, wave);
#     display_draw_colored_text(x, y, "WAVE", color);
#     display_draw_colored_int(x + WAVE_NUMBER_OFFSET, y, wave, color);
# }
view_wave_number:
    enter s0, s1, s2
    move  s0, a0
    move  s1, a1
    li    a0, WAVE_TEXT_X
    lw    a1, wave
    jal   view_center
    move  s2, v0                        # s2 = x

    move  a0, s2
    move  a1, s0
    lstr  a2, "WAVE"
    move  a3, s1
    jal   display_draw_colored_text
    addi  a0, s2, WAVE_NUMBER_OFFSET
    move  a1, s0
    lw    a2, wave
    move  a3, s1
    jal   display_draw_colored_int
    leave s0, s1, s2

# int view_center(int x, int number) {          // x is right for a single digit
#     for (; number >= 10; number /= 10) x -= HALF_A_DIGIT;
#     return x;
# }
view_center:
    move  v0, a0
_next_digit:
    blt   a1, 10, _return
    subi  v0, v0, HALF_A_DIGIT
    div   a1, a1, 10
    j     _next_digit
_return:
    jr    ra
