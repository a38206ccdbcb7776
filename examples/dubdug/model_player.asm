# Model: the player, who digs, scores and has one life.

.include "macros.asm"
.include "settings.asm"

.globl score
.globl player_step, player_meet_monsters, player_kill_at, player_add_points

.data
score: .word 0

.text

# void player_step(int direction) {
#     player.direction = direction;
#     square = actor_square_ahead(&player, 1);
#     if (square->kind > DIRT) return;          // a rock or an edge
#     if (square->kind == DIRT) {
#         square->kind = OPEN;
#         player_add_points(DIG_POINTS);
#     }
#     actor_advance(&player);
# }
player_step:
    enter
    sw    $a0, player + ACTOR_DIRECTION
    la    $a0, player
    li    $a1, 1
    jal   actor_square_ahead
    lw    $t0, SQUARE_KIND($v0)
    bgt   $t0, DIRT, step_return
    beq   $t0, OPEN, step_advance
    li    $t0, OPEN
    sw    $t0, SQUARE_KIND($v0)
    li    $a0, DIG_POINTS
    jal   player_add_points
step_advance:
    la    $a0, player
    jal   actor_advance
step_return:
    leave

# void player_meet_monsters() {
#     if (monster_at(player.x, player.y)) die();
# }
player_meet_monsters:
    enter
    lw    $a0, player + ACTOR_X
    lw    $a1, player + ACTOR_Y
    jal   monster_at
    beqz  $v0, meet_return
    jal   die
meet_return:
    leave

# bool player_kill_at(int x, int y) {
#     if (player.x != x || player.y != y) return false;
#     die();
#     return true;
# }
player_kill_at:
    enter
    li    $v0, 0
    lw    $t0, player + ACTOR_X
    bne   $t0, $a0, kill_return
    lw    $t0, player + ACTOR_Y
    bne   $t0, $a1, kill_return
    jal   die
    li    $v0, 1
kill_return:
    leave

# void die() {
#     if (player.state == DEAD) return;
#     player.state = DEAD;
#     play_note(LOW_C, TROMBONE);
# }
die:
    li    $t1, DEAD
    lw    $t0, player + ACTOR_STATE
    beq   $t0, $t1, die_return
    sw    $t1, player + ACTOR_STATE
    play_note LOW_C, TROMBONE
die_return:
    jr    $ra

# void player_add_points(int points) {
#     score = min(score + points, MAX_SCORE);
# }
player_add_points:
    lw    $t0, score
    add   $t0, $t0, $a0
    ble   $t0, MAX_SCORE, points_store
    li    $t0, MAX_SCORE
points_store:
    sw    $t0, score
    jr    $ra
