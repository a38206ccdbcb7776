# Model: the beam. It covers beam_length squares ahead of the one it was fired from.

.include "macros.asm"
.include "settings.asm"

.globl beam_length
.globl beam_fire, beam_update, beam_strike

.data
beam_length: .word 0

.text

# void beam_fire() {
#     if (beam.state != GONE) return;
#     actor_place(&beam, player.x, player.y, player.direction);
#     play_note(HIGH_C, SAWTOOTH);
# }
beam_fire:
    enter
    lw    $t0, beam + ACTOR_STATE
    bne   $t0, GONE, fire_return
    la    $a0, beam
    lw    $a1, player + ACTOR_X
    lw    $a2, player + ACTOR_Y
    lw    $a3, player + ACTOR_DIRECTION
    jal   actor_place
    play_note HIGH_C, SAWTOOTH
fire_return:
    leave

# void beam_update() {
#     if (beam.state == GONE) return;
#     age = beam.timer++;
#     limit = beam_length;
#     if (age == BEAM_FRAMES) limit = 0;
#     else if (age % BEAM_GROW_FRAMES == 0 && limit < BEAM_REACH) limit++;
#     beam_length = count_open_squares(limit);
#     if (beam_length == 0) beam.state = GONE;
# }
#
# It is measured afresh each frame, so a rock that falls through it cuts it short.
beam_update:
    enter
    lw    $t0, beam + ACTOR_STATE
    beq   $t0, GONE, update_return
    lw    $t1, beam + ACTOR_TIMER       # t1 = age
    addi  $t0, $t1, 1
    sw    $t0, beam + ACTOR_TIMER
    li    $a0, 0                        # a0 = limit
    beq   $t1, BEAM_FRAMES, update_measure
    lw    $a0, beam_length
    rem   $t0, $t1, BEAM_GROW_FRAMES
    bnez  $t0, update_measure
    beq   $a0, BEAM_REACH, update_measure
    inc   $a0
update_measure:
    jal   count_open_squares
    sw    $v0, beam_length
    bnez  $v0, update_return
    li    $t0, GONE
    sw    $t0, beam + ACTOR_STATE
update_return:
    leave

# int count_open_squares(int limit) {
#     count = 0;
#     while (count < limit && actor_square_ahead(&beam, count + 1)->kind == OPEN) count++;
#     return count;
# }
count_open_squares:
    enter $s0, $s1
    move  $s0, $a0                      # s0 = limit
    li    $s1, 0                        # s1 = count
count_next_square:
    beq   $s1, $s0, count_return
    la    $a0, beam
    addi  $a1, $s1, 1
    jal   actor_square_ahead
    lw    $t0, SQUARE_KIND($v0)
    bne   $t0, OPEN, count_return
    inc   $s1
    j     count_next_square
count_return:
    move  $v0, $s1
    leave $s0, $s1

# void beam_strike() {
#     for (distance = beam_length; distance > 0; distance--)
#         monster_kill_at(actor_ahead(&beam, distance), BEAM_POINTS);
# }
beam_strike:
    enter $s0
    lw    $s0, beam_length              # s0 = distance
strike_next_square:
    beqz  $s0, strike_return
    la    $a0, beam
    move  $a1, $s0
    jal   actor_ahead
    move  $a0, $v0
    move  $a1, $v1
    li    $a2, BEAM_POINTS
    jal   monster_kill_at
    dec   $s0
    j     strike_next_square
strike_return:
    leave $s0
