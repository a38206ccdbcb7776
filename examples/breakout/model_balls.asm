# Model: the balls as a group, and how they come into play. Each one's flight is in
# model_flight.asm.

.include "macros.asm"
.include "settings.asm"

.globl balls, balls_end, ball_speed
.globl balls_serve, balls_update, balls_in_play, balls_multiply, balls_slow

.eqv FIRST_SERVE_ZONE 2                 # a serve takes one of the steep angles
.eqv SERVE_ZONES      4
.eqv FIRST_EXTRA_ZONE 1                 # the extra balls fan out from here
.eqv EXTRA_ZONE_STEP  5

.data
ball_speed: .word 0                     # of every ball
serve_wait: .word 0                     # frames until the first ball leaves the paddle
balls:      .space BALLS_BYTES
balls_end:

.text

# void balls_serve(int wait, int speed) {
#     serve_wait = wait;
#     ball_speed = speed;
#     for (each ball) ball->in_play = false;
#     ball_launch(&balls[0], FIRST_SERVE_ZONE + random_below(SERVE_ZONES));
# }
balls_serve:
    enter
    sw    a0, serve_wait
    sw    a1, ball_speed
    la    t0, balls                     # t0 = ball
    la    t1, balls_end
_next_ball:
    sw    zero, BALL_IN_PLAY(t0)
    addi  t0, t0, BALL_SIZE
    bne   t0, t1, _next_ball

    random_below SERVE_ZONES
    la    a0, balls
    addi  a1, v0, FIRST_SERVE_ZONE
    jal   ball_launch
    leave

# void balls_update() {
#     if (serve_wait > 0) {
#         serve_wait--;
#         ball_rest_on_paddle(&balls[0]);
#     } else {
#         for (each ball) if (ball->in_play) ball_fly(ball);
#     }
# }
balls_update:
    enter s0
    la    s0, balls                     # s0 = ball
    lw    t0, serve_wait
    beqz  t0, _next_ball
    dec   t0
    sw    t0, serve_wait
    move  a0, s0
    jal   ball_rest_on_paddle
    j     _return
_next_ball:
    lw    t0, BALL_IN_PLAY(s0)
    beqz  t0, _moved
    move  a0, s0
    jal   ball_fly
_moved:
    addi  s0, s0, BALL_SIZE
    la    t0, balls_end
    bne   s0, t0, _next_ball
_return:
    leave s0

# int balls_in_play() {
#     count = 0;
#     for (each ball) count += ball->in_play;
#     return count;
# }
balls_in_play:
    li    v0, 0
    la    t0, balls                     # t0 = ball
    la    t1, balls_end
_next_ball:
    lw    t2, BALL_IN_PLAY(t0)
    add   v0, v0, t2
    addi  t0, t0, BALL_SIZE
    bne   t0, t1, _next_ball
    jr    ra

# void balls_multiply() {
#     zone = FIRST_EXTRA_ZONE;
#     for (each ball) {
#         if (ball->in_play) continue;
#         ball_launch(ball, zone % PADDLE_ZONES);
#         zone += EXTRA_ZONE_STEP;
#     }
# }
balls_multiply:
    enter s0, s1
    la    s0, balls                     # s0 = ball
    li    s1, FIRST_EXTRA_ZONE          # s1 = zone
_next_ball:
    lw    t0, BALL_IN_PLAY(s0)
    bnez  t0, _in_play
    move  a0, s0
    rem   a1, s1, PADDLE_ZONES
    jal   ball_launch
    addi  s1, s1, EXTRA_ZONE_STEP
_in_play:
    addi  s0, s0, BALL_SIZE
    la    t0, balls_end
    bne   s0, t0, _next_ball
    leave s0, s1

# void balls_slow() {
#     ball_speed = SLOW_SPEED;
# }
balls_slow:
    li    t0, SLOW_SPEED
    sw    t0, ball_speed
    jr    ra

# void ball_launch(Ball *ball, int zone) {
#     ball->in_play = true;
#     ball_aim(ball, zone);
#     ball_rest_on_paddle(ball);
# }
ball_launch:
    enter s0
    move  s0, a0                        # s0 = ball
    li    t0, 1
    sw    t0, BALL_IN_PLAY(s0)
    jal   ball_aim
    move  a0, s0
    jal   ball_rest_on_paddle
    leave s0

# void ball_rest_on_paddle(Ball *ball) {
#     ball->x = (paddle_x - BALL_RADIUS) * FINE;
#     ball->y = BALL_REST_Y * FINE;
# }
ball_rest_on_paddle:
    lw    t0, paddle_x
    subi  t0, t0, BALL_RADIUS
    sll   t0, t0, FINE_SHIFT
    sw    t0, BALL_X(a0)
    li    t0, BALL_REST_Y
    sll   t0, t0, FINE_SHIFT
    sw    t0, BALL_Y(a0)
    jr    ra
