# Model: the start and end of a game, the score and the spare ships.

.include "macros.asm"
.include "settings.asm"

.globl game_over, score, best_score, spare_ships, title_ms
.globl game_start, title_update, score_add

.data
game_over:   .word 0
score:       .word 0
best_score:  .word 0
spare_ships: .word 0
title_ms:    .word TITLE_MS             # the title shows over the start of the first game

.text

# void game_start() {
#     game_over = false;
#     score = 0;
#     spare_ships = START_SPARES;
#     bodies_clear();
#     ship_launch();
#     saucer_reset();
#     wave_reset();
# }
game_start:
    enter
    sw    zero, game_over
    sw    zero, score
    li    t0, START_SPARES
    sw    t0, spare_ships
    jal   bodies_clear
    jal   ship_launch
    jal   saucer_reset
    jal   wave_reset
    leave

# void title_update() {
#     count_down(title_ms);
# }
title_update:
    count_down t0, title_ms
    jr    ra

# void score_add(int points) {
#     before = score;
#     score = min(score + points, MAX_SCORE);
#     best_score = max(best_score, score);
#     if (score / POINTS_PER_SPARE > before / POINTS_PER_SPARE)
#         spare_ships = min(spare_ships + 1, MAX_SPARES);
# }
score_add:
    lw    t0, score                     # t0 = before
    add   t1, t0, a0                    # t1 = score
    ble   t1, MAX_SCORE, _fits
    li    t1, MAX_SCORE
_fits:
    sw    t1, score
    lw    t2, best_score
    ble   t1, t2, _check_for_spare
    sw    t1, best_score
_check_for_spare:
    div   t0, t0, POINTS_PER_SPARE
    div   t1, t1, POINTS_PER_SPARE
    beq   t0, t1, _return
    lw    t0, spare_ships
    bge   t0, MAX_SPARES, _return
    addi  t0, t0, 1
    sw    t0, spare_ships
_return:
    jr    ra
