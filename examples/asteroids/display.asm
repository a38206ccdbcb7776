# Display: setting it up, its palette, and the end of each frame.

.include "constants.asm"
.include "macros.asm"
.include "settings.asm"

.globl display_start, display_finish_frame

.data
# Red, green and blue at FULL_LEVEL, in the order of the HUE_ constants.
hues:
    .byte 255, 255, 255                 # white
    .byte 120, 240, 255                 # cyan
    .byte 255, 225, 185                 # sand
    .byte 255, 245, 110                 # yellow
    .byte 255, 140,  40                 # orange
    .byte 255,  70,  90                 # red
    .byte 110, 255, 120                 # green
    .byte 110, 140, 255                 # blue
hues_end:

# How much of its hue each level has, in 256ths. The curve keeps a line that falls
# between two pixels as bright to the eye as one that falls on one.
level_shares:
    .half 0, 30, 52, 73, 92, 110, 127, 144, 160, 175, 190, 204, 218, 231, 244, 256

.text

# void display_start() {
#     *DISPLAY_CTRL = FRAME_MS << MODE_MS_SHIFT | MODE_FRAMEBUFFER;
#     *DISPLAY_RESET = 0;
#     load_palette();
#     text_load_font();
# }
display_start:
    enter
    li    t0, FRAME_MS
    sll   t0, t0, MODE_MS_SHIFT
    ori   t0, t0, MODE_FRAMEBUFFER
    sw    t0, DISPLAY_CTRL
    sw    zero, DISPLAY_RESET
    jal   load_palette
    jal   text_load_font
    leave

# void display_finish_frame() {
#     *DISPLAY_SYNC = 0;                      // shows the frame
#     lines_clear();
#     text_clear();
#     (void) *DISPLAY_SYNC;                   // waits until the next is due
# }
display_finish_frame:
    enter
    sw    zero, DISPLAY_SYNC
    jal   lines_clear
    jal   text_clear
    lw    zero, DISPLAY_SYNC
    leave

# void load_palette() {
#     entry = DISPLAY_PALETTE;
#     for (each hue in hues)
#         for (level = 0; level < LEVELS; level++) *entry++ = mix(hue, level);
# }
load_palette:
    enter s0, s1, s2
    li    s0, DISPLAY_PALETTE           # s0 = entry
    la    s1, hues                      # s1 = hue
_next_hue:
    li    s2, 0                         # s2 = level
_next_level:
    move  a0, s1
    move  a1, s2
    jal   mix
    sw    v0, 0(s0)
    addi  s0, s0, 4
    addi  s2, s2, 1
    blt   s2, LEVELS, _next_level
    addi  s1, s1, 3
    la    t0, hues_end
    bne   s1, t0, _next_hue
    leave s0, s1, s2

# int mix(byte hue[3], int level) {
#     rgb = 0;
#     for (each channel in hue) rgb = rgb << 8 | channel * level_shares[level] >> 8;
#     return rgb;
# }
mix:
    sll   t0, a1, 1
    lh    t0, level_shares(t0)
    addi  t1, a0, 3
    li    v0, 0                         # v0 = rgb
_next_channel:
    lbu   t2, 0(a0)
    mul   t2, t2, t0
    srl   t2, t2, 8
    sll   v0, v0, 8
    or    v0, v0, t2
    addi  a0, a0, 1
    bne   a0, t1, _next_channel
    jr    ra
