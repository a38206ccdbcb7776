# Name: student01
# Username: student01
#
# Model: waves. Each brings one millipede, longer and quicker than the one before.

.include "macros.asm"
.include "settings.asm"

.globl wave, wave_pause
.globl wave_begin, wave_update

.data
wave:       .word 1
wave_pause: .word 0                     # above 0 while the next millipede is on its way

.text

# void wave_begin() {
#     done = wave - 1;
#     millipede_enter(min(FIRST_LENGTH + done, MAX_LENGTH),
#                     done % 2 == 0 ? RIGHTWARDS : LEFTWARDS,
#                     max(FIRST_STEP_FRAMES - done, MIN_STEP_FRAMES));
# }
wave_begin:
    enter
    lw    t0, wave
    dec   t0                            # t0 = done
    addi  a0, t0, FIRST_LENGTH
    mini  a0, a0, MAX_LENGTH

    li    a1, RIGHTWARDS
    andi  t1, t0, 1
    beqz  t1, _speed
    li    a1, LEFTWARDS
_speed:
    li    a2, FIRST_STEP_FRAMES
    sub   a2, a2, t0
    maxi  a2, a2, MIN_STEP_FRAMES
    jal   millipede_enter
    leave

# void wave_update() {
#     if (wave_pause > 0) {
#         if (--wave_pause == 0) wave_begin();
#     } else if (lives > 0 && !millipede_any_left()) {
#         wave++;
#         wave_pause = WAVE_PAUSE_FRAMES;
#     }
# }
wave_update:
    enter
    lw    t0, wave_pause
    beqz  t0, _under_way
    dec   t0
    sw    t0, wave_pause
    bnez  t0, _return
    jal   wave_begin
    j     _return
_under_way:
    lw    t0, lives
    beqz  t0, _return
    jal   millipede_any_left
    bnez  v0, _return

    lw    t0, wave
    inc   t0
    sw    t0, wave
    li    t0, WAVE_PAUSE_FRAMES
    sw    t0, wave_pause
_return:
    leave
