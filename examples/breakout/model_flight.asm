# Model: one ball's flight and rebounds. It moves along one axis at a time, so whatever
# it meets, the axis to turn back on is known, and it never comes to rest in a brick.

.include "macros.asm"
.include "settings.asm"

.globl ball_fly, ball_aim

# struct Heading { int dx, dy; }
.eqv HEADING_DX   0
.eqv HEADING_DY   4
.eqv HEADING_SIZE 8

.data

# One for each zone of the paddle: 60, 45, 30 and 15 degrees to either side of straight up
headings:
    .word -222, -128,   -181, -181,   -128, -222,    -66, -247
    .word   66, -247,    128, -222,    181, -181,    222, -128

.text

# void ball_fly(Ball *ball) {
#     fly_across(ball);
#     fly_up_or_down(ball);
#     meet_paddle(ball);
#     if (ball->y / FINE >= COURT_BOTTOM) ball->in_play = false;
# }
ball_fly:
    enter s0
    move  s0, a0                        # s0 = ball
    jal   fly_across
    move  a0, s0
    jal   fly_up_or_down
    move  a0, s0
    jal   meet_paddle
    lw    t0, BALL_Y(s0)
    sra   t0, t0, FINE_SHIFT
    blt   t0, COURT_BOTTOM, _return
    sw    zero, BALL_IN_PLAY(s0)
_return:
    leave s0

# void fly_across(Ball *ball) {
#     x = ball->x + ball->dx * ball_speed / FINE;
#     if (strike(x, ball->y)) ball->dx = -ball->dx;
#     else ball->x = x;
# }
fly_across:
    enter s0, s1
    move  s0, a0                        # s0 = ball
    lw    t0, BALL_DX(s0)
    lw    t1, ball_speed
    mul   t0, t0, t1
    div   t0, t0, FINE
    lw    t1, BALL_X(s0)
    add   s1, t1, t0                    # s1 = x
    move  a0, s1
    lw    a1, BALL_Y(s0)
    jal   strike
    bnez  v0, _rebound
    sw    s1, BALL_X(s0)
    j     _return
_rebound:
    lw    t0, BALL_DX(s0)
    neg   t0, t0
    sw    t0, BALL_DX(s0)
_return:
    leave s0, s1

# void fly_up_or_down(Ball *ball) {
#     y = ball->y + ball->dy * ball_speed / FINE;
#     if (strike(ball->x, y)) ball->dy = -ball->dy;
#     else ball->y = y;
# }
fly_up_or_down:
    enter s0, s1
    move  s0, a0                        # s0 = ball
    lw    t0, BALL_DY(s0)
    lw    t1, ball_speed
    mul   t0, t0, t1
    div   t0, t0, FINE
    lw    t1, BALL_Y(s0)
    add   s1, t1, t0                    # s1 = y
    lw    a0, BALL_X(s0)
    move  a1, s1
    jal   strike
    bnez  v0, _rebound
    sw    s1, BALL_Y(s0)
    j     _return
_rebound:
    lw    t0, BALL_DY(s0)
    neg   t0, t0
    sw    t0, BALL_DY(s0)
_return:
    leave s0, s1

# bool strike(int fine_x, int fine_y) {         // does a ball there hit anything?
#     x = fine_x / FINE;
#     y = fine_y / FINE;
#     if (COURT_LEFT <= x && x <= BALL_MAX_X && y >= COURT_TOP)
#         return bricks_strike(x, y);
#     sound_wall();
#     return true;
# }
strike:
    enter
    sra   a0, a0, FINE_SHIFT
    sra   a1, a1, FINE_SHIFT
    blt   a0, COURT_LEFT, _wall
    bgt   a0, BALL_MAX_X, _wall
    blt   a1, COURT_TOP, _wall
    jal   bricks_strike
    j     _return
_wall:
    jal   sound_wall
    li    v0, 1
_return:
    leave

# void meet_paddle(Ball *ball) {
#     if (ball->dy < 0) return;
#     zone = paddle_zone(ball->x / FINE, ball->y / FINE, BALL_DIAMETER);
#     if (zone < 0) return;
#     ball_aim(ball, zone);
#     ball_speed = min(ball_speed + SPEED_PER_RETURN, MAX_SPEED);
#     sound_paddle();
# }
meet_paddle:
    enter s0
    move  s0, a0                        # s0 = ball
    lw    t0, BALL_DY(s0)
    bltz  t0, _return
    lw    t0, BALL_X(s0)
    sra   a0, t0, FINE_SHIFT
    lw    t0, BALL_Y(s0)
    sra   a1, t0, FINE_SHIFT
    li    a2, BALL_DIAMETER
    jal   paddle_zone
    bltz  v0, _return

    move  a0, s0
    move  a1, v0
    jal   ball_aim
    lw    t0, ball_speed
    addi  t0, t0, SPEED_PER_RETURN
    at_most t0, MAX_SPEED
    sw    t0, ball_speed
    jal   sound_paddle
_return:
    leave s0

# void ball_aim(Ball *ball, int zone) {
#     ball->dx = headings[zone].dx;
#     ball->dy = headings[zone].dy;
# }
ball_aim:
    la    t0, headings
    mul   t1, a1, HEADING_SIZE
    add   t0, t0, t1
    lw    t1, HEADING_DX(t0)
    sw    t1, BALL_DX(a0)
    lw    t1, HEADING_DY(t0)
    sw    t1, BALL_DY(a0)
    jr    ra
