# Model: power-ups. Every few bricks, a capsule falls for the paddle to catch.

.include "macros.asm"
.include "settings.asm"

.globl capsule_kind, capsule_x, capsule_y
.globl capsule_count_brick, capsule_update

.eqv CAPSULE_INSET 4                    # (BRICK_WIDTH - CAPSULE_SIZE) / 2
.eqv LOTS          8

.data
capsule_kind:      .word CAPSULE_NONE
capsule_x:         .word 0
capsule_y:         .word 0              # in fine units
bricks_to_capsule: .word BRICKS_PER_CAPSULE

# What catching each kind does, from CAPSULE_WIDE on
powers: .word paddle_widen, balls_multiply, balls_slow, game_gain_life

# A capsule's kind is drawn from these, so a life is the rarest
lots:
    .byte CAPSULE_WIDE, CAPSULE_WIDE, CAPSULE_WIDE, CAPSULE_SLOW
    .byte CAPSULE_MULTI, CAPSULE_MULTI, CAPSULE_MULTI, CAPSULE_LIFE

.text

# void capsule_count_brick(int x, int y) {
#     if (--bricks_to_capsule > 0 || capsule_kind != CAPSULE_NONE) return;
#     bricks_to_capsule = BRICKS_PER_CAPSULE;
#     capsule_x = x + CAPSULE_INSET;
#     capsule_y = y * FINE;
#     capsule_kind = lots[random_below(LOTS)];
# }
capsule_count_brick:
    lw    t0, bricks_to_capsule
    dec   t0
    sw    t0, bricks_to_capsule
    bgtz  t0, _return
    lw    t0, capsule_kind
    bne   t0, CAPSULE_NONE, _return     # one at a time: a later brick will have it

    li    t0, BRICKS_PER_CAPSULE
    sw    t0, bricks_to_capsule
    addi  t0, a0, CAPSULE_INSET
    sw    t0, capsule_x
    sll   t0, a1, FINE_SHIFT
    sw    t0, capsule_y
    random_below LOTS
    lbu   t0, lots(v0)
    sw    t0, capsule_kind
_return:
    jr    ra

# void capsule_update() {
#     if (capsule_kind == CAPSULE_NONE) return;
#     capsule_y += CAPSULE_SPEED;
#     y = capsule_y / FINE;
#     if (y < COURT_BOTTOM) {
#         if (paddle_zone(capsule_x, y, CAPSULE_SIZE) < 0) return;
#         use_capsule();
#     }
#     capsule_kind = CAPSULE_NONE;
# }
capsule_update:
    enter
    lw    t0, capsule_kind
    beq   t0, CAPSULE_NONE, _return
    lw    t0, capsule_y
    addi  t0, t0, CAPSULE_SPEED
    sw    t0, capsule_y
    sra   a1, t0, FINE_SHIFT            # a1 = y
    bge   a1, COURT_BOTTOM, _gone
    lw    a0, capsule_x
    li    a2, CAPSULE_SIZE
    jal   paddle_zone
    bltz  v0, _return
    jal   use_capsule
_gone:
    li    t0, CAPSULE_NONE
    sw    t0, capsule_kind
_return:
    leave

# void use_capsule() {
#     powers[capsule_kind - CAPSULE_WIDE]();
#     game_add_points(CAPSULE_POINTS);
#     sound_capsule();
# }
use_capsule:
    enter
    lw    t0, capsule_kind
    subi  t0, t0, CAPSULE_WIDE
    sll   t0, t0, 2
    lw    t0, powers(t0)
    jalr  t0
    li    a0, CAPSULE_POINTS
    jal   game_add_points
    jal   sound_capsule
    leave
