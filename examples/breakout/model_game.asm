# Model: the score, the lives and the level, and when a ball is served.

.include "macros.asm"
.include "settings.asm"

.globl score, lives, level, banner_frames
.globl game_begin, game_update, game_add_points, game_gain_life

.data
score:         .word 0
lives:         .word 0
level:         .word 0
banner_frames: .word 0                  # how much longer the level is announced

.text

# void game_begin() {
#     score = 0;
#     lives = START_LIVES;
#     level = 0;
#     paddle_x = COURT_MIDDLE;
#     next_level();
#     serve(FIRST_SERVE_FRAMES);
# }
game_begin:
    enter
    sw    zero, score
    li    t0, START_LIVES
    sw    t0, lives
    sw    zero, level
    li    t0, COURT_MIDDLE
    sw    t0, paddle_x
    jal   next_level
    li    a0, FIRST_SERVE_FRAMES
    jal   serve
    leave

# void game_update() {
#     if (banner_frames > 0) banner_frames--;
#     if (bricks_left == 0) {
#         next_level();
#         serve(BANNER_FRAMES);
#     } else if (balls_in_play() == 0) {
#         lose_life();
#     }
# }
game_update:
    enter
    lw    t0, banner_frames
    beqz  t0, _count_bricks
    dec   t0
    sw    t0, banner_frames
_count_bricks:
    lw    t0, bricks_left
    bnez  t0, _count_balls
    jal   next_level
    li    a0, BANNER_FRAMES
    jal   serve
    j     _return
_count_balls:
    jal   balls_in_play
    bnez  v0, _return
    jal   lose_life
_return:
    leave

# void next_level() {
#     level = min(level + 1, MAX_LEVEL);
#     banner_frames = BANNER_FRAMES;
#     bricks_build(level_plan(level));
#     sound_level();
# }
next_level:
    enter
    lw    a0, level
    inc   a0
    at_most a0, MAX_LEVEL
    sw    a0, level
    li    t0, BANNER_FRAMES
    sw    t0, banner_frames
    jal   level_plan
    move  a0, v0
    jal   bricks_build
    jal   sound_level
    leave

# void lose_life() {
#     sound_miss();
#     capsule_kind = CAPSULE_NONE;
#     if (--lives > 0) serve(SERVE_FRAMES);
# }
lose_life:
    enter
    jal   sound_miss
    sw    zero, capsule_kind
    lw    t0, lives
    dec   t0
    sw    t0, lives
    beqz  t0, _return
    li    a0, SERVE_FRAMES
    jal   serve
_return:
    leave

# void serve(int wait) {                        // power-ups end with the rally
#     capsule_kind = CAPSULE_NONE;
#     paddle_wide_frames = 0;
#     balls_serve(wait, min(BASE_SPEED + level * SPEED_PER_LEVEL, MAX_SPEED));
# }
serve:
    enter
    sw    zero, capsule_kind
    sw    zero, paddle_wide_frames
    lw    t0, level
    mul   t0, t0, SPEED_PER_LEVEL
    addi  a1, t0, BASE_SPEED
    at_most a1, MAX_SPEED
    jal   balls_serve
    leave

# void game_add_points(int points) {
#     score = min(score + points, MAX_SCORE);
# }
game_add_points:
    lw    t0, score
    add   t0, t0, a0
    at_most t0, MAX_SCORE
    sw    t0, score
    jr    ra

# void game_gain_life() {
#     lives = min(lives + 1, MAX_LIVES);
# }
game_gain_life:
    lw    t0, lives
    inc   t0
    at_most t0, MAX_LIVES
    sw    t0, lives
    jr    ra
