# View: whatever moves. Each actor spoils the squares that it is drawn over, so that the
# next frame wipes it off them.

.include "macros.asm"
.include "settings.asm"

.globl view_actors

.eqv GLIDE_PIXELS       2               # SQUARE_PIXELS / GLIDE_FRAMES
.eqv WOBBLE_POSE_FRAMES 2
.eqv BURST_POSE_FRAMES  3               # BURST_FRAMES / STRIP_POSES

.text

# void view_actors() {                          // from back to front
#     draw_beam();
#     for (each monster) draw_monster(monster);
#     draw_player();
#     for (each rock) draw_rock(rock);
#     for (each burst) draw_burst(burst);
# }
view_actors:
    enter
    jal   draw_beam
    for_each monsters, monsters_end, draw_monster
    jal   draw_player
    for_each rocks, rocks_end, draw_rock
    for_each bursts, bursts_end, draw_burst
    leave

# void draw_player() {
#     strip = player.state == DEAD ? skull_art : player.glide > 1 ? dig_art : player_art;
#     draw_actor(&player, strip, player.state == DEAD ? 0 : player.direction,
#                player_inks);
# }
draw_player:
    enter
    la    $a0, player
    la    $a1, skull_art
    li    $a2, 0
    lw    $t0, ACTOR_STATE($a0)
    beq   $t0, DEAD, player_draw
    lw    $a2, ACTOR_DIRECTION($a0)
    la    $a1, dig_art
    lw    $t0, ACTOR_GLIDE($a0)
    bgt   $t0, 1, player_draw
    la    $a1, player_art
player_draw:
    la    $a3, player_inks
    jal   draw_actor
    leave

# void draw_monster(Actor *monster) {
#     sideways = monster->direction == LEFT || monster->direction == RIGHT;
#     draw_actor(monster, monster->glide > 0 ? hop_art : monster_art, monster->direction,
#                sideways ? red_monster_inks : green_monster_inks);
# }
draw_monster:
    enter
    la    $a1, hop_art
    lw    $t0, ACTOR_GLIDE($a0)
    bgtz  $t0, monster_choose_inks
    la    $a1, monster_art
monster_choose_inks:
    lw    $a2, ACTOR_DIRECTION($a0)
    la    $a3, red_monster_inks
    beq   $a2, LEFT, monster_draw
    beq   $a2, RIGHT, monster_draw
    la    $a3, green_monster_inks
monster_draw:
    jal   draw_actor
    leave

# void draw_rock(Actor *rock) {
#     if (rock->state == ALIVE) return;         // at rest, it is part of the field
#     pose = rock->state == WOBBLING ? rock->timer / WOBBLE_POSE_FRAMES % STRIP_POSES : 0;
#     draw_actor(rock, rock_art, pose, rock_inks);
# }
draw_rock:
    enter
    lw    $t0, ACTOR_STATE($a0)
    beq   $t0, ALIVE, rock_return
    li    $a2, 0
    bne   $t0, WOBBLING, rock_draw
    lw    $t0, ACTOR_TIMER($a0)
    div   $t0, $t0, WOBBLE_POSE_FRAMES
    rem   $a2, $t0, STRIP_POSES
rock_draw:
    la    $a1, rock_art
    la    $a3, rock_inks
    jal   draw_actor
rock_return:
    leave

# void draw_burst(Actor *burst) {
#     draw_actor(burst, burst_art, burst->timer / BURST_POSE_FRAMES,
#                burst->direction == BURST_OF_RUBBLE ? rock_inks : spark_inks);
# }
draw_burst:
    enter
    la    $a1, burst_art
    lw    $t0, ACTOR_TIMER($a0)
    div   $a2, $t0, BURST_POSE_FRAMES
    la    $a3, rock_inks
    lw    $t0, ACTOR_DIRECTION($a0)
    beq   $t0, BURST_OF_RUBBLE, burst_draw
    la    $a3, spark_inks
burst_draw:
    jal   draw_actor
    leave

# void draw_beam() {
#     pose = beam.direction % 2 + (beam.timer & 2);     // across or down; then its ripple
#     for (distance = beam_length; distance > 0; distance--) {
#         (x, y) = actor_ahead(&beam, distance);
#         view_spoil(x, y);
#         view_on_square(x, y, beam_art + pose * ART_WIDTH, beam_inks);
#     }
# }
draw_beam:
    enter $s0, $s1, $s2, $s3
    lw    $t0, beam + ACTOR_DIRECTION
    andi  $t0, $t0, 1
    lw    $t1, beam + ACTOR_TIMER
    andi  $t1, $t1, 2
    add   $t0, $t0, $t1
    mul   $t0, $t0, ART_WIDTH
    la    $s3, beam_art($t0)            # s3 = art
    lw    $s2, beam_length              # s2 = distance
beam_next_square:
    beqz  $s2, beam_return
    la    $a0, beam
    move  $a1, $s2
    jal   actor_ahead
    move  $s0, $v0                      # s0 = x
    move  $s1, $v1                      # s1 = y
    move  $a0, $s0
    move  $a1, $s1
    jal   view_spoil
    move  $a0, $s0
    move  $a1, $s1
    move  $a2, $s3
    la    $a3, beam_inks
    jal   view_on_square
    dec   $s2
    j     beam_next_square
beam_return:
    leave $s0, $s1, $s2, $s3

# void draw_actor(Actor *actor, char *strip, int pose, int *inks) {
#     spoil_beneath(actor);
#     (x, y) = field_neighbor(actor->x * SQUARE_PIXELS, actor->y * SQUARE_PIXELS,
#                             actor->direction, -actor->glide * GLIDE_PIXELS);
#     display_picture(x, FIELD_TOP + y, strip + pose * ART_WIDTH, inks);
# }
draw_actor:
    enter $s0, $s1, $s2
    move  $s0, $a0                      # s0 = actor
    mul   $t0, $a2, ART_WIDTH
    add   $s1, $a1, $t0                 # s1 = art
    move  $s2, $a3                      # s2 = inks
    jal   spoil_beneath
    lw    $t0, ACTOR_X($s0)
    mul   $a0, $t0, SQUARE_PIXELS
    lw    $t0, ACTOR_Y($s0)
    mul   $a1, $t0, SQUARE_PIXELS
    lw    $a2, ACTOR_DIRECTION($s0)
    lw    $t0, ACTOR_GLIDE($s0)
    mul   $a3, $t0, -GLIDE_PIXELS
    jal   field_neighbor
    move  $a0, $v0
    addi  $a1, $v1, FIELD_TOP
    move  $a2, $s1
    move  $a3, $s2
    jal   display_picture
    leave $s0, $s1, $s2

# void spoil_beneath(Actor *actor) {
#     view_spoil(actor->x, actor->y);
#     if (actor->glide > 0) view_spoil(actor_ahead(actor, -1));
# }
spoil_beneath:
    enter $s0
    move  $s0, $a0                      # s0 = actor
    lw    $a0, ACTOR_X($s0)
    lw    $a1, ACTOR_Y($s0)
    jal   view_spoil
    lw    $t0, ACTOR_GLIDE($s0)
    beqz  $t0, beneath_return
    move  $a0, $s0
    li    $a1, -1
    jal   actor_ahead
    move  $a0, $v0
    move  $a1, $v1
    jal   view_spoil
beneath_return:
    leave $s0
