# Keeps the game loop at a steady pace, however long a frame took to draw.

.include "macros.asm"
.include "settings.asm"

.globl wait_for_next_frame

.data
frame_start: .word 0                    # the low word of the time, in ms

.text

# void wait_for_next_frame() {
#     now = time();
#     spent = (unsigned) (now - frame_start);
#     rest = spent < FRAME_MS ? FRAME_MS - spent : 1;
#     frame_start = now + rest;
#     sleep(rest);
# }
wait_for_next_frame:
    li    $v0, SYSCALL_TIME
    syscall
    move  $t1, $a0                      # t1 = now
    lw    $t0, frame_start
    subu  $t2, $t1, $t0                 # t2 = spent
    li    $a0, 1                        # a0 = rest
    bgeu  $t2, FRAME_MS, wait_sleep
    li    $t0, FRAME_MS
    sub   $a0, $t0, $t2
wait_sleep:
    addu  $t0, $t1, $a0
    sw    $t0, frame_start
    li    $v0, SYSCALL_SLEEP
    syscall
    jr    $ra
