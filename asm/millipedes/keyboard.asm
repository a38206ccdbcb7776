# Name: student01
# Username: student01
#
# Kit: the keypad, read in either of two ways.
#
# handle_input sets a word for each key. The input_get_keys_ functions return masks of
# KEY_ bits, from the sample that wait_for_next_frame takes once a frame.

.include "constants.asm"
.include "macros.asm"

.globl handle_input, input_sample_keys
.globl input_get_keys_held, input_get_keys_pressed, input_get_keys_released
.globl up_pressed, down_pressed, left_pressed, right_pressed
.globl b_pressed, z_pressed, x_pressed, c_pressed

# word = (t0 & key) != 0
.macro store_key %key, %word
    andi  t1, t0, %key
    sltu  t1, zero, t1
    sw    t1, %word
.end_macro

.data
up_pressed:    .word 0
down_pressed:  .word 0
left_pressed:  .word 0
right_pressed: .word 0
b_pressed:     .word 0
z_pressed:     .word 0
x_pressed:     .word 0
c_pressed:     .word 0

keys_now:      .word KEY_NONE
keys_before:   .word KEY_NONE

.text

# void handle_input() {
#     for (each key) its _pressed word = 1 if it is held now, or else 0;
# }
handle_input:
    lw    t0, DISPLAY_KEYS
    store_key KEY_UP, up_pressed
    store_key KEY_DOWN, down_pressed
    store_key KEY_LEFT, left_pressed
    store_key KEY_RIGHT, right_pressed
    store_key KEY_B, b_pressed
    store_key KEY_Z, z_pressed
    store_key KEY_X, x_pressed
    store_key KEY_C, c_pressed
    jr    ra

# void input_sample_keys() {
#     keys_before = keys_now;
#     keys_now = *DISPLAY_KEYS;
# }
input_sample_keys:
    lw    t0, keys_now
    sw    t0, keys_before
    lw    t0, DISPLAY_KEYS
    sw    t0, keys_now
    jr    ra

# int input_get_keys_held() {
#     return keys_now;
# }
input_get_keys_held:
    lw    v0, keys_now
    jr    ra

# int input_get_keys_pressed() {
#     return keys_now & ~keys_before;
# }
input_get_keys_pressed:
    lw    t0, keys_now
    lw    t1, keys_before
    not   t1, t1
    and   v0, t0, t1
    jr    ra

# int input_get_keys_released() {
#     return ~keys_now & keys_before;
# }
input_get_keys_released:
    lw    t0, keys_now
    lw    t1, keys_before
    not   t0, t0
    and   v0, t0, t1
    jr    ra
