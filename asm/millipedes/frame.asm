# Name: student01
# Username: student01
#
# Kit: keeps a game loop at about 60 frames a second.

.include "constants.asm"
.include "macros.asm"

.globl wait_for_next_frame, frame_counter

.data
frame_counter: .word 0                  # calls of wait_for_next_frame so far
frame_start:   .word 0                  # the low word of the time, in ms

.text

# void wait_for_next_frame() {
#     do now = time(); while ((unsigned) (now - frame_start) < MS_PER_FRAME);
#     frame_start = now;
#     frame_counter++;
#     input_sample_keys();
# }
wait_for_next_frame:
    enter
    lw    t0, frame_start
_wait:
    syscall_time
    subu  t1, v0, t0                    # unsigned, so it is right when the clock wraps
    bltu  t1, MS_PER_FRAME, _wait
    sw    v0, frame_start

    lw    t0, frame_counter
    inc   t0
    sw    t0, frame_counter
    jal   input_sample_keys
    leave
