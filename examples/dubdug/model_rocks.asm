# Model: rocks. One that is undermined wobbles, falls, and breaks on whatever it hits.
# A rock always faces DOWN, and its square in the field moves with it.

.include "macros.asm"
.include "settings.asm"

.globl rocks_update

.text

# void rocks_update() {
#     for (each rock) update_rock(rock);
# }
rocks_update:
    enter
    for_each rocks, rocks_end, update_rock
    leave

# void update_rock(Actor *rock) {
#     if (rock->state == ALIVE) loosen(rock);
#     else if (--rock->timer == 0) fall(rock);
# }
update_rock:
    enter
    lw    $t0, ACTOR_STATE($a0)
    bne   $t0, ALIVE, update_loose
    jal   loosen
    j     update_return
update_loose:
    lw    $t0, ACTOR_TIMER($a0)
    dec   $t0
    sw    $t0, ACTOR_TIMER($a0)
    bnez  $t0, update_return
    jal   fall
update_return:
    leave

# void loosen(Actor *rock) {
#     if (!nothing_beneath(rock)) return;
#     rock->state = WOBBLING;
#     rock->timer = WOBBLE_FRAMES;
#     mark_square(rock, LOOSE_ROCK);
# }
loosen:
    enter $s0
    move  $s0, $a0                      # s0 = rock
    jal   nothing_beneath
    beqz  $v0, loosen_return
    li    $t0, WOBBLING
    sw    $t0, ACTOR_STATE($s0)
    li    $t0, WOBBLE_FRAMES
    sw    $t0, ACTOR_TIMER($s0)
    move  $a0, $s0
    li    $a1, LOOSE_ROCK
    jal   mark_square
loosen_return:
    leave $s0

# void fall(Actor *rock) {
#     rock->state = FALLING;
#     rock->timer = FALL_FRAMES;
#     mark_square(rock, OPEN);
#     if (!nothing_beneath(rock)) return shatter(rock);
#     actor_advance(rock);
#     if (crush(rock)) shatter(rock);
#     else mark_square(rock, LOOSE_ROCK);
# }
fall:
    enter $s0
    move  $s0, $a0                      # s0 = rock
    li    $t0, FALLING
    sw    $t0, ACTOR_STATE($s0)
    li    $t0, FALL_FRAMES
    sw    $t0, ACTOR_TIMER($s0)
    li    $a1, OPEN
    jal   mark_square
    move  $a0, $s0
    jal   nothing_beneath
    beqz  $v0, fall_shatter

    move  $a0, $s0
    jal   actor_advance
    move  $a0, $s0
    jal   crush
    bnez  $v0, fall_shatter
    move  $a0, $s0
    li    $a1, LOOSE_ROCK
    jal   mark_square
    j     fall_return
fall_shatter:
    move  $a0, $s0
    jal   shatter
fall_return:
    leave $s0

# bool crush(Actor *rock) {
#     return monster_kill_at(rock->x, rock->y, CRUSH_POINTS)
#         || player_kill_at(rock->x, rock->y);
# }
crush:
    enter $s0
    move  $s0, $a0                      # s0 = rock
    lw    $a0, ACTOR_X($s0)
    lw    $a1, ACTOR_Y($s0)
    li    $a2, CRUSH_POINTS
    jal   monster_kill_at
    bnez  $v0, crush_return
    lw    $a0, ACTOR_X($s0)
    lw    $a1, ACTOR_Y($s0)
    jal   player_kill_at
crush_return:
    leave $s0

# void shatter(Actor *rock) {
#     rock->state = GONE;
#     burst_start(rock, BURST_OF_RUBBLE);
#     play_note(LOW_C, TAIKO);
# }
shatter:
    enter
    li    $t0, GONE
    sw    $t0, ACTOR_STATE($a0)
    li    $a1, BURST_OF_RUBBLE
    jal   burst_start
    play_note LOW_C, TAIKO
    leave

# bool nothing_beneath(Actor *rock) {
#     return actor_square_ahead(rock, 1)->kind == OPEN;
# }
nothing_beneath:
    enter
    li    $a1, 1
    jal   actor_square_ahead
    lw    $t0, SQUARE_KIND($v0)
    seq   $v0, $t0, OPEN
    leave

# void mark_square(Actor *rock, int kind) {
#     actor_square(rock)->kind = kind;
# }
mark_square:
    enter $s0
    move  $s0, $a1                      # s0 = kind
    jal   actor_square
    sw    $s0, SQUARE_KIND($v0)
    leave $s0
