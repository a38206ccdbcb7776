# Model: what the player, the beam, monsters, rocks and bursts have in common.
#
# For the rules, an actor is always on exactly one square. After a step its picture
# takes a few frames to glide there.

.include "macros.asm"
.include "settings.asm"

.globl player, beam, monsters, monsters_end, rocks, rocks_end, bursts, bursts_end
.globl actors_clear, actors_visit, actors_glide, actors_add
.globl actor_place, actor_ahead, actor_square, actor_square_ahead, actor_advance

.data
.align 2
actors:
player:   .space ACTOR_SIZE
beam:     .space ACTOR_SIZE
monsters: .space GROUP_BYTES
monsters_end:
rocks:    .space GROUP_BYTES
rocks_end:
bursts:   .space GROUP_BYTES
bursts_end:
actors_end:

.text

# void actors_visit(Actor *actor, Actor *end, void visit(Actor *)) {
#     for (; actor != end; actor++) if (actor->state != GONE) visit(actor);
# }
actors_visit:
    enter $s0, $s1, $s2
    move  $s0, $a0                      # s0 = actor
    move  $s1, $a1                      # s1 = end
    move  $s2, $a2                      # s2 = visit
visit_next_actor:
    lw    $t0, ACTOR_STATE($s0)
    beq   $t0, GONE, visit_advance
    move  $a0, $s0
    jalr  $s2
visit_advance:
    addi  $s0, $s0, ACTOR_SIZE
    bne   $s0, $s1, visit_next_actor
    leave $s0, $s1, $s2

# void actors_clear() {
#     for (each actor) remove(actor);
# }
actors_clear:
    enter
    for_each actors, actors_end, remove
    leave

# void remove(Actor *actor) {
#     actor->state = GONE;
# }
remove:
    li    $t0, GONE
    sw    $t0, ACTOR_STATE($a0)
    jr    $ra

# void actors_glide() {
#     for (each actor) glide(actor);
# }
actors_glide:
    enter
    for_each actors, actors_end, glide
    leave

# void glide(Actor *actor) {
#     if (actor->glide > 0) actor->glide--;
# }
glide:
    lw    $t0, ACTOR_GLIDE($a0)
    beqz  $t0, glide_return
    dec   $t0
    sw    $t0, ACTOR_GLIDE($a0)
glide_return:
    jr    $ra

# void actors_add(Actor *group, int x, int y, int direction) {
#     for (each actor in group)                 // a full group takes no more
#         if (actor->state == GONE) return actor_place(actor, x, y, direction);
# }
actors_add:
    enter
    addi  $t1, $a0, GROUP_BYTES
add_next_actor:
    lw    $t0, ACTOR_STATE($a0)
    beq   $t0, GONE, add_here
    addi  $a0, $a0, ACTOR_SIZE
    bne   $a0, $t1, add_next_actor
    j     add_return
add_here:
    jal   actor_place
add_return:
    leave

# void actor_place(Actor *actor, int x, int y, int direction) {
#     *actor = { ALIVE, x, y, direction, 0, 0 };
# }
actor_place:
    li    $t0, ALIVE
    sw    $t0, ACTOR_STATE($a0)
    sw    $a1, ACTOR_X($a0)
    sw    $a2, ACTOR_Y($a0)
    sw    $a3, ACTOR_DIRECTION($a0)
    sw    $zero, ACTOR_GLIDE($a0)
    sw    $zero, ACTOR_TIMER($a0)
    jr    $ra

# (int, int) actor_ahead(Actor *actor, int distance) {
#     return field_neighbor(actor->x, actor->y, actor->direction, distance);
# }
actor_ahead:
    enter
    move  $a3, $a1
    lw    $a2, ACTOR_DIRECTION($a0)
    lw    $a1, ACTOR_Y($a0)
    lw    $a0, ACTOR_X($a0)
    jal   field_neighbor
    leave

# Square *actor_square(Actor *actor) {
#     return field_square(actor->x, actor->y);
# }
actor_square:
    enter
    lw    $a1, ACTOR_Y($a0)
    lw    $a0, ACTOR_X($a0)
    jal   field_square
    leave

# Square *actor_square_ahead(Actor *actor, int distance) {
#     return field_square(actor_ahead(actor, distance));
# }
actor_square_ahead:
    enter
    jal   actor_ahead
    move  $a0, $v0
    move  $a1, $v1
    jal   field_square
    leave

# void actor_advance(Actor *actor) {
#     (actor->x, actor->y) = actor_ahead(actor, 1);
#     actor->glide = GLIDE_FRAMES;
# }
actor_advance:
    enter $s0
    move  $s0, $a0                      # s0 = actor
    li    $a1, 1
    jal   actor_ahead
    sw    $v0, ACTOR_X($s0)
    sw    $v1, ACTOR_Y($s0)
    li    $t0, GLIDE_FRAMES
    sw    $t0, ACTOR_GLIDE($s0)
    leave $s0
