# Name: student01
# Username: student01
#
# Model: the player's place, lives, score and power-up.

.include "macros.asm"
.include "settings.asm"

.globl player_x, player_y, lives, score, player_hurt_frames, player_bolt_frames
.globl player_update, player_step, player_add_points
.globl player_lose_life, player_gain_life, player_gain_bolt

.data
player_x:           .word PLAYER_START_X
player_y:           .word BOTTOM_ROW
lives:              .word START_LIVES
score:              .word 0
player_hurt_frames: .word 0             # above 0 just after a life was lost
player_bolt_frames: .word 0             # above 0 while the power-up lasts

.text

# void player_update() {
#     player_hurt_frames = max(player_hurt_frames - 1, 0);
#     player_bolt_frames = max(player_bolt_frames - 1, 0);
# }
player_update:
    lw    t0, player_hurt_frames
    dec   t0
    maxi  t0, t0, 0
    sw    t0, player_hurt_frames

    lw    t0, player_bolt_frames
    dec   t0
    maxi  t0, t0, 0
    sw    t0, player_bolt_frames
    jr    ra

# bool player_step(int dx, int dy) {
#     if (!arena_is_free(player_x + dx, player_y + dy)) return false;
#     player_x += dx;
#     player_y += dy;
#     return true;
# }
player_step:
    enter s0, s1
    lw    t0, player_x
    add   s0, t0, a0                    # s0 = the new x
    lw    t0, player_y
    add   s1, t0, a1                    # s1 = the new y
    move  a0, s0
    move  a1, s1
    jal   arena_is_free                 # its answer is ours too
    beqz  v0, _return
    sw    s0, player_x
    sw    s1, player_y
_return:
    leave s0, s1

# void player_add_points(int points) {
#     if (player_bolt_frames > 0) points *= BOLT_MULTIPLIER;
#     score = min(score + points, MAX_SCORE);
# }
player_add_points:
    lw    t0, player_bolt_frames
    beqz  t0, _add
    mul   a0, a0, BOLT_MULTIPLIER
_add:
    lw    t0, score
    add   t0, t0, a0
    mini  t0, t0, MAX_SCORE
    sw    t0, score
    jr    ra

# void player_lose_life() {
#     lives = max(lives - 1, 0);                // two can go in one frame
#     player_hurt_frames = HURT_FRAMES;
# }
player_lose_life:
    lw    t0, lives
    dec   t0
    maxi  t0, t0, 0
    sw    t0, lives
    li    t0, HURT_FRAMES
    sw    t0, player_hurt_frames
    jr    ra

# void player_gain_life() {
#     lives = min(lives + 1, MAX_LIVES);
# }
player_gain_life:
    lw    t0, lives
    inc   t0
    mini  t0, t0, MAX_LIVES
    sw    t0, lives
    jr    ra

# void player_gain_bolt() {
#     player_bolt_frames = BOLT_FRAMES;
# }
player_gain_bolt:
    li    t0, BOLT_FRAMES
    sw    t0, player_bolt_frames
    jr    ra
