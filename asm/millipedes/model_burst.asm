# Name: student01
# Username: student01
#
# Model: bursts of sparks. They are only for show, and touch nothing.

.include "macros.asm"
.include "settings.asm"

.globl bursts, bursts_end
.globl burst_start, burst_update

.data
next_burst: .word bursts                # goes round the array, so the oldest is reused
bursts:     .space BURSTS_BYTES
bursts_end:

.text

# void burst_start(int x, int y, int color) {
#     *next_burst = { BURST_FRAMES, x, y, color };
#     if (++next_burst == bursts_end) next_burst = bursts;
# }
burst_start:
    lw    t0, next_burst
    li    t1, BURST_FRAMES
    sw    t1, BURST_FRAMES_LEFT(t0)
    sw    a0, BURST_X(t0)
    sw    a1, BURST_Y(t0)
    sw    a2, BURST_COLOR(t0)

    addi  t0, t0, BURST_SIZE
    la    t1, bursts_end
    bne   t0, t1, _store
    la    t0, bursts
_store:
    sw    t0, next_burst
    jr    ra

# void burst_update() {
#     for (each burst) if (burst->frames_left > 0) burst->frames_left--;
# }
burst_update:
    la    t0, bursts                    # t0 = burst
    la    t1, bursts_end
_next_burst:
    lw    t2, BURST_FRAMES_LEFT(t0)
    beqz  t2, _aged
    dec   t2
    sw    t2, BURST_FRAMES_LEFT(t0)
_aged:
    addi  t0, t0, BURST_SIZE
    bne   t0, t1, _next_burst
    jr    ra
