# Model: the paddle. It grows and shrinks about its middle, and stays between the walls.

.include "macros.asm"
.include "settings.asm"

.globl paddle_x, paddle_width, paddle_wide_frames
.globl paddle_move, paddle_update, paddle_widen, paddle_left, paddle_zone

.eqv GROWTH 2                           # pixels a frame: one at each end

.data
paddle_x:           .word COURT_MIDDLE  # of its middle
paddle_width:       .word NORMAL_WIDTH
paddle_wide_frames: .word 0             # how much longer it is wide

.text

# void paddle_move(int direction) {
#     x = paddle_x + direction * PADDLE_SPEED;
#     paddle_x = clamp(x, COURT_LEFT + paddle_width / 2, COURT_RIGHT - paddle_width / 2);
# }
paddle_move:
    mul   t0, a0, PADDLE_SPEED
    lw    t1, paddle_x
    add   t0, t0, t1                    # t0 = x
    lw    t1, paddle_width
    srl   t1, t1, 1                     # t1 = half the width
    addi  t2, t1, COURT_LEFT
    blt   t0, t2, _stop
    li    t2, COURT_RIGHT
    sub   t2, t2, t1
    ble   t0, t2, _place
_stop:
    move  t0, t2
_place:
    sw    t0, paddle_x
    jr    ra

# void paddle_update() {
#     if (paddle_wide_frames > 0) {
#         paddle_wide_frames--;
#         paddle_width = min(paddle_width + GROWTH, WIDE_WIDTH);
#     } else if (paddle_width > NORMAL_WIDTH) {
#         paddle_width -= GROWTH;
#     }
#     paddle_move(0);                           // it may have grown into a wall
# }
paddle_update:
    enter
    lw    t1, paddle_width
    lw    t0, paddle_wide_frames
    beqz  t0, _shrink
    dec   t0
    sw    t0, paddle_wide_frames
    addi  t1, t1, GROWTH
    at_most t1, WIDE_WIDTH
    j     _resize
_shrink:
    ble   t1, NORMAL_WIDTH, _resize
    subi  t1, t1, GROWTH
_resize:
    sw    t1, paddle_width
    li    a0, 0
    jal   paddle_move
    leave

# void paddle_widen() {
#     paddle_wide_frames = WIDE_FRAMES;
# }
paddle_widen:
    li    t0, WIDE_FRAMES
    sw    t0, paddle_wide_frames
    jr    ra

# int paddle_left() {
#     return paddle_x - paddle_width / 2;
# }
paddle_left:
    lw    t0, paddle_x
    lw    t1, paddle_width
    srl   t1, t1, 1
    sub   v0, t0, t1
    jr    ra

# int paddle_zone(int x, int y, int size) {     // where a square touches it, or -1
#     if (y + size <= PADDLE_TOP || y >= PADDLE_BOTTOM) return -1;
#     along = x + size - 1 - paddle_left();
#     reach = paddle_width + size - 1;
#     return 0 <= along && along < reach ? along * PADDLE_ZONES / reach : -1;
# }
paddle_zone:
    enter s0, s1
    add   t0, a1, a2
    ble   t0, PADDLE_TOP, _missed
    bge   a1, PADDLE_BOTTOM, _missed
    dec   a2
    add   s0, a0, a2
    lw    t0, paddle_width
    add   s1, t0, a2                    # s1 = reach
    jal   paddle_left
    sub   s0, s0, v0                    # s0 = along
    bgeu  s0, s1, _missed               # unsigned, so a negative number is too big
    mul   t0, s0, PADDLE_ZONES
    div   v0, t0, s1
    j     _return
_missed:
    li    v0, -1
_return:
    leave s0, s1
