# Model: the bricks. Each place in the grid is a byte: a colour, or NO_BRICK.

.include "macros.asm"
.include "settings.asm"

.globl bricks, bricks_left
.globl bricks_build, bricks_strike

# struct Point { byte x, y; }
.eqv POINT_X    0
.eqv POINT_Y    1
.eqv POINT_SIZE 2

.data
bricks_left: .word 0
bricks:      .space BRICK_PLACES

# The pixels round a ball's edge, from the corner of its square
ball_rim:
    .byte 1, 0,   2, 0,   1, 3,   2, 3,   0, 1,   0, 2,   3, 1,   3, 2
ball_rim_end:

.text

# void bricks_build(char *plan) {
#     bricks_left = 0;
#     for (place = 0; place < BRICK_PLACES; place++) {
#         mark = plan[place / BRICK_COLUMNS * PLAN_STRIDE + place % BRICK_COLUMNS];
#         bricks[place] = mark == '.' ? NO_BRICK : mark - '0';
#         if (mark != '.') bricks_left++;
#     }
# }
bricks_build:
    li    t0, 0                         # t0 = place
    li    t1, 0                         # t1 = bricks_left
_next_place:
    div   t2, t0, BRICK_COLUMNS
    mul   t2, t2, PLAN_STRIDE
    rem   t3, t0, BRICK_COLUMNS
    add   t2, t2, t3
    add   t2, t2, a0
    lbu   t2, (t2)                      # t2 = mark
    li    t3, NO_BRICK
    beq   t2, '.', _lay
    subi  t3, t2, '0'
    inc   t1
_lay:
    sb    t3, bricks(t0)
    inc   t0
    blt   t0, BRICK_PLACES, _next_place
    sw    t1, bricks_left
    jr    ra

# bool bricks_strike(int x, int y) {            // breaks one brick that a ball touches
#     for (each point in ball_rim)
#         if (strike_pixel(x + point->x, y + point->y)) return true;
#     return false;
# }
bricks_strike:
    enter s0, s1, s2
    move  s0, a0                        # s0 = x
    move  s1, a1                        # s1 = y
    la    s2, ball_rim                  # s2 = point
_next_point:
    lb    t0, POINT_X(s2)
    add   a0, s0, t0
    lb    t0, POINT_Y(s2)
    add   a1, s1, t0
    jal   strike_pixel
    bnez  v0, _return
    addi  s2, s2, POINT_SIZE
    la    t0, ball_rim_end
    bne   s2, t0, _next_point
_return:
    leave s0, s1, s2

# bool strike_pixel(int x, int y) {             // a pixel inside the walls
#     column = (x - COURT_LEFT) / BRICK_WIDTH;
#     row = (y - COURT_TOP) / BRICK_HEIGHT;
#     if (row >= BRICK_ROWS) return false;
#     place = row * BRICK_COLUMNS + column;
#     color = bricks[place];
#     if (color == NO_BRICK) return false;
#     bricks[place] = NO_BRICK;
#     break_brick(column, row, color);
#     return true;
# }
strike_pixel:
    enter
    li    v0, 0
    subi  a0, a0, COURT_LEFT
    div   a0, a0, BRICK_WIDTH           # a0 = column
    subi  a1, a1, COURT_TOP
    div   a1, a1, BRICK_HEIGHT          # a1 = row
    bge   a1, BRICK_ROWS, _return
    mul   t0, a1, BRICK_COLUMNS
    add   t0, t0, a0                    # t0 = place
    lbu   a2, bricks(t0)                # a2 = color
    beq   a2, NO_BRICK, _return
    li    t1, NO_BRICK
    sb    t1, bricks(t0)
    jal   break_brick
    li    v0, 1
_return:
    leave

# void break_brick(int column, int row, int color) {
#     x = COURT_LEFT + column * BRICK_WIDTH;
#     y = COURT_TOP + row * BRICK_HEIGHT;
#     bricks_left--;
#     chips_scatter(x, y, color);
#     capsule_count_brick(x, y);
#     game_add_points(color * POINTS_PER_COLOR);
#     sound_brick(color);
# }
break_brick:
    enter s0, s1, s2
    mul   s0, a0, BRICK_WIDTH
    addi  s0, s0, COURT_LEFT            # s0 = x
    mul   s1, a1, BRICK_HEIGHT
    addi  s1, s1, COURT_TOP             # s1 = y
    move  s2, a2                        # s2 = color
    lw    t0, bricks_left
    dec   t0
    sw    t0, bricks_left

    move  a0, s0
    move  a1, s1
    jal   chips_scatter
    move  a0, s0
    move  a1, s1
    jal   capsule_count_brick
    mul   a0, s2, POINTS_PER_COLOR
    jal   game_add_points
    move  a0, s2
    jal   sound_brick
    leave s0, s1, s2
