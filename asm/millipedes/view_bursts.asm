# Name: student01
# Username: student01
#
# View: a burst is a ring of sparks that spreads from the middle of its tile.

.include "macros.asm"
.include "settings.asm"

.globl view_bursts

.eqv TILE_MIDDLE 2                      # pixels from a tile's corner
.eqv EIGHTHS     8                      # speeds are in eighths of a pixel a frame
.eqv START_AGE   4                      # so that a new ring is not a single dot

# struct Speed { byte dx, dy; }
.eqv SPEED_DX    0
.eqv SPEED_DY    1
.eqv SPEED_SIZE  2

.data
spark_speeds:
    .byte 4, 0,   3, 3,   0, 4,   -3, 3,   -4, 0,   -3, -3,   0, -4,   3, -3
spark_speeds_end:

.text

# void view_bursts() {
#     for (each burst) if (burst->frames_left > 0) draw_burst(burst);
# }
view_bursts:
    enter s0, s1
    la    s0, bursts                    # s0 = burst
    la    s1, bursts_end
_next_burst:
    lw    t0, BURST_FRAMES_LEFT(s0)
    beqz  t0, _drawn
    move  a0, s0
    jal   draw_burst
_drawn:
    addi  s0, s0, BURST_SIZE
    bne   s0, s1, _next_burst
    leave s0, s1

# void draw_burst(Burst *burst) {
#     age = BURST_FRAMES - burst->frames_left + START_AGE;
#     x = burst->x * TILE_SIZE + TILE_MIDDLE;
#     y = burst->y * TILE_SIZE + TILE_MIDDLE;
#     for (each speed in spark_speeds)
#         draw_spark(x + speed->dx * age / EIGHTHS, y + speed->dy * age / EIGHTHS,
#                    burst->color);
# }
draw_burst:
    enter s0, s1, s2, s3, s4
    li    t0, BURST_FRAMES
    lw    t1, BURST_FRAMES_LEFT(a0)
    sub   s0, t0, t1
    addi  s0, s0, START_AGE             # s0 = age
    lw    t0, BURST_X(a0)
    mul   s1, t0, TILE_SIZE
    addi  s1, s1, TILE_MIDDLE           # s1 = x
    lw    t0, BURST_Y(a0)
    mul   s2, t0, TILE_SIZE
    addi  s2, s2, TILE_MIDDLE           # s2 = y
    lw    s3, BURST_COLOR(a0)
    la    s4, spark_speeds              # s4 = speed
_next_spark:
    lb    t0, SPEED_DX(s4)
    mul   t0, t0, s0
    div   t0, t0, EIGHTHS
    add   a0, s1, t0
    lb    t0, SPEED_DY(s4)
    mul   t0, t0, s0
    div   t0, t0, EIGHTHS
    add   a1, s2, t0
    move  a2, s3
    jal   draw_spark
    addi  s4, s4, SPEED_SIZE
    la    t0, spark_speeds_end
    bne   s4, t0, _next_spark
    leave s0, s1, s2, s3, s4

# void draw_spark(int x, int y, int color) {    // in pixels from the arena's corner
#     if (0 <= x && x < ARENA_WIDTH && 0 <= y && y < ARENA_HEIGHT)
#         display_set_pixel(ARENA_LEFT + x, ARENA_TOP + y, color);
# }
draw_spark:
    enter
    bgeu  a0, ARENA_WIDTH, _return      # unsigned, so a negative number is too big
    bgeu  a1, ARENA_HEIGHT, _return
    addi  a0, a0, ARENA_LEFT
    addi  a1, a1, ARENA_TOP
    jal   display_set_pixel
_return:
    leave
