# Model: an explosion is the wreck of a body, which drifts on for a while, harmlessly.

.include "macros.asm"
.include "settings.asm"

.globl explosion_start

.text

# void explosion_start(Body *body) {
#     wreck = body_find_free(explosions, bodies_end);
#     if (wreck == NULL) return;
#     *wreck = *body;
#     wreck->ms_left = EXPLOSION_MS;
#     (wreck->vx, wreck->vy) *= EXPLOSION_DRIFT;
# }
explosion_start:
    enter s0
    move  s0, a0                        # s0 = body
    la    a0, explosions
    la    a1, bodies_end
    jal   body_find_free                # v0 = wreck
    beqz  v0, _return

    move  t0, v0
    addi  t1, v0, BODY_SIZE
_next_word:
    lw    t2, 0(s0)
    sw    t2, 0(t0)
    addi  s0, s0, 4
    addi  t0, t0, 4
    bne   t0, t1, _next_word

    li    t0, EXPLOSION_MS
    sw    t0, BODY_MS_LEFT(v0)
    li.s  f6, EXPLOSION_DRIFT
    lwc1  f4, BODY_VX(v0)
    mul.s f4, f4, f6
    swc1  f4, BODY_VX(v0)
    lwc1  f4, BODY_VY(v0)
    mul.s f4, f4, f6
    swc1  f4, BODY_VY(v0)
_return:
    leave s0
