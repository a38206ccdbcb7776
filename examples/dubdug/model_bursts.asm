# Model: the bursts where a monster died or a rock broke. They touch nothing.

.include "macros.asm"
.include "settings.asm"

.globl burst_start, bursts_update

.text

# void burst_start(Actor *victim, int material) {
#     actors_add(bursts, victim->x, victim->y, material);
# }
burst_start:
    enter
    move  $a3, $a1
    lw    $a2, ACTOR_Y($a0)
    lw    $a1, ACTOR_X($a0)
    la    $a0, bursts
    jal   actors_add
    leave

# void bursts_update() {
#     for (each burst) update_burst(burst);
# }
bursts_update:
    enter
    for_each bursts, bursts_end, update_burst
    leave

# void update_burst(Actor *burst) {
#     if (++burst->timer == BURST_FRAMES) burst->state = GONE;
# }
update_burst:
    lw    $t0, ACTOR_TIMER($a0)
    inc   $t0
    sw    $t0, ACTOR_TIMER($a0)
    bne   $t0, BURST_FRAMES, update_return
    li    $t0, GONE
    sw    $t0, ACTOR_STATE($a0)
update_return:
    jr    $ra
