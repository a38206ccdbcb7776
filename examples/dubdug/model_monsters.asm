# Model: monsters. Each paces along one line, as far as that line is open.

.include "macros.asm"
.include "settings.asm"

.globl monsters_left
.globl monster_add, monsters_update, monster_at, monster_kill_at

.data
monsters_left: .word 0

.text

# void monster_add(int x, int y, int direction) {
#     monsters_left++;
#     actors_add(monsters, x, y, direction);
# }
monster_add:
    enter
    lw    $t0, monsters_left
    inc   $t0
    sw    $t0, monsters_left
    move  $a3, $a2
    move  $a2, $a1
    move  $a1, $a0
    la    $a0, monsters
    jal   actors_add
    leave

# void monsters_update() {
#     for (each monster) update_monster(monster);
# }
monsters_update:
    enter
    for_each monsters, monsters_end, update_monster
    leave

# void update_monster(Actor *monster) {
#     if (++monster->timer < max(MONSTER_FRAMES - level, MIN_MONSTER_FRAMES)) return;
#     monster->timer = 0;
#     if (way_is_clear(monster)) actor_advance(monster);
#     else monster->direction ^= HALF_TURN;
# }
update_monster:
    enter $s0
    move  $s0, $a0                      # s0 = monster
    lw    $t0, ACTOR_TIMER($s0)
    inc   $t0
    sw    $t0, ACTOR_TIMER($s0)
    blt   $t0, MIN_MONSTER_FRAMES, update_return
    lw    $t1, level
    add   $t0, $t0, $t1
    blt   $t0, MONSTER_FRAMES, update_return

    sw    $zero, ACTOR_TIMER($s0)
    jal   way_is_clear
    beqz  $v0, update_turn
    move  $a0, $s0
    jal   actor_advance
    j     update_return
update_turn:
    lw    $t0, ACTOR_DIRECTION($s0)
    xori  $t0, $t0, HALF_TURN
    sw    $t0, ACTOR_DIRECTION($s0)
update_return:
    leave $s0

# bool way_is_clear(Actor *monster) {
#     (x, y) = actor_ahead(monster, 1);
#     return !monster_at(x, y) && field_square(x, y)->kind == OPEN;
# }
way_is_clear:
    enter $s0, $s1
    li    $a1, 1
    jal   actor_ahead
    move  $s0, $v0                      # s0 = x
    move  $s1, $v1                      # s1 = y
    move  $a0, $s0
    move  $a1, $s1
    jal   monster_at
    seq   $v0, $v0, $zero
    beqz  $v0, way_return
    move  $a0, $s0
    move  $a1, $s1
    jal   field_square
    lw    $t0, SQUARE_KIND($v0)
    seq   $v0, $t0, OPEN
way_return:
    leave $s0, $s1

# Actor *monster_at(int x, int y) {
#     for (each monster) if (monster->x == x && monster->y == y) return monster;
#     return NULL;
# }
monster_at:
    la    $v0, monsters                 # v0 = monster
    la    $t1, monsters_end
at_next_monster:
    lw    $t0, ACTOR_STATE($v0)
    beq   $t0, GONE, at_advance
    lw    $t0, ACTOR_X($v0)
    bne   $t0, $a0, at_advance
    lw    $t0, ACTOR_Y($v0)
    beq   $t0, $a1, at_return
at_advance:
    addi  $v0, $v0, ACTOR_SIZE
    bne   $v0, $t1, at_next_monster
    li    $v0, 0
at_return:
    jr    $ra

# bool monster_kill_at(int x, int y, int points) {
#     monster = monster_at(x, y);
#     if (!monster) return false;
#     monster->state = GONE;
#     monsters_left--;
#     burst_start(monster, BURST_OF_SPARKS);
#     player_add_points(points);
#     play_note(HIGH_G, XYLOPHONE);
#     return true;
# }
monster_kill_at:
    enter $s0
    move  $s0, $a2                      # s0 = points
    jal   monster_at
    beqz  $v0, kill_return
    li    $t0, GONE
    sw    $t0, ACTOR_STATE($v0)
    lw    $t0, monsters_left
    dec   $t0
    sw    $t0, monsters_left

    move  $a0, $v0
    li    $a1, BURST_OF_SPARKS
    jal   burst_start
    move  $a0, $s0
    jal   player_add_points
    play_note HIGH_G, XYLOPHONE
    li    $v0, 1
kill_return:
    leave $s0
