# Display: smooth lines, which wrap round the screen. At each step a line shares its
# light between the two pixels that it passes between, so that a shape only a few
# pixels wide still shows which way it points, and glides instead of jumping.

.include "constants.asm"
.include "macros.asm"

.globl lines_set_ink, lines_draw, lines_clear

.eqv GLOW_BYTES 65536                   # a word for each pixel

.data
ink_hue:   .word HUE_WHITE
ink_level: .word FULL_LEVEL

# Of x and y, u is the one that the line runs further along, and v is the other.
# These turn each into its part of a pixel's address.
u_shift: .word 0
v_shift: .word 0

# Where lines cross, the brighter must win, but the framebuffer cannot be read back once
# it has been cleared. So `glow` has each pixel's level, plus the `glow_floor` of the
# frame that lit it. Raising the floor makes all of them dimmer than anything new.
glow_floor: .word 0
glow:       .space GLOW_BYTES

.text

# void lines_set_ink(int hue, int level) {
#     (ink_hue, ink_level) = (hue, level);
# }
lines_set_ink:
    sw    a0, ink_hue
    sw    a1, ink_level
    jr    ra

# void lines_clear() {
#     *DISPLAY_FB_CLEAR = 0;
#     glow_floor += LEVELS;
# }
lines_clear:
    sw    zero, DISPLAY_FB_CLEAR
    lw    t0, glow_floor
    addiu t0, t0, LEVELS
    sw    t0, glow_floor
    jr    ra

# void lines_draw(int x1, int y1, int x2, int y2) {       // in SUBPIXELS
#     if (abs(x2 - x1) >= abs(y2 - y1)) {
#         (u_shift, v_shift) = (0, SCREEN_SHIFT);
#         (u1, v1, u2, v2) = (x1, y1, x2, y2);
#     } else {
#         (u_shift, v_shift) = (SCREEN_SHIFT, 0);
#         (u1, v1, u2, v2) = (y1, x1, y2, x2);
#     }
#     if (u1 <= u2) trace(u1, v1, u2, v2); else trace(u2, v2, u1, v1);
# }
lines_draw:
    enter
    li    t2, 0                         # t2 = u_shift
    li    t3, SCREEN_SHIFT              # t3 = v_shift
    sub   t0, a2, a0
    abs   t0, t0
    sub   t1, a3, a1
    abs   t1, t1
    bge   t0, t1, _axes_chosen
    swap  t2, t3
    swap  a0, a1
    swap  a2, a3
_axes_chosen:
    sw    t2, u_shift
    sw    t3, v_shift
    ble   a0, a2, _ends_in_order
    swap  a0, a2
    swap  a1, a3
_ends_in_order:
    jal   trace
    leave

# The inner step of `trace`, whose registers it shares. It changes t0, t1, v0 and v1.
#
#     pixel = (u & SCREEN_MASK) << u_shift | (row & SCREEN_MASK) << v_shift;
#     if (glow_floor + level > glow[pixel]) {
#         glow[pixel] = glow_floor + level;
#         DISPLAY_FRAMEBUFFER[pixel] = ink_hue + level;
#     }
.macro plot %row, %level
    andi  t0, a0, SCREEN_MASK
    sllv  t0, t0, t8
    andi  t1, %row, SCREEN_MASK
    sllv  t1, t1, t9
    or    t0, t0, t1                    # t0 = pixel
    sll   t1, t0, 2
    lw    v0, glow(t1)
    addu  v1, t6, %level
    bgeu  v0, v1, _outshone
    sw    v1, glow(t1)
    add   t1, t5, %level
    sb    t1, DISPLAY_FRAMEBUFFER(t0)
_outshone:
.end_macro

# void trace(int u1, int v1, int u2, int v2) {
#     slope = (v2 - v1) * SUBPIXELS / (u2 - u1 + 1);      // a dot divides by 1, not 0
#     u = round(u1 / SUBPIXELS);
#     v = v1 + (u * SUBPIXELS - u1) * slope / SUBPIXELS;
#     for (; u <= round(u2 / SUBPIXELS); u++, v += slope) {
#         spill = v % SUBPIXELS * ink_level / SUBPIXELS;
#         plot(v / SUBPIXELS, ink_level - spill);
#         if (spill > 0) plot(v / SUBPIXELS + 1, spill);
#     }
# }
trace:
    sub   t0, a3, a1
    sll   t0, t0, SUBPIXEL_SHIFT
    sub   t1, a2, a0
    addi  t1, t1, 1
    div   t0, t1
    mflo  a3                            # a3 = slope
    addi  t0, a0, HALF_PIXEL
    sra   t0, t0, SUBPIXEL_SHIFT
    sll   t1, t0, SUBPIXEL_SHIFT
    sub   t1, t1, a0
    mul   t1, t1, a3
    sra   t1, t1, SUBPIXEL_SHIFT
    add   a1, a1, t1                    # a1 = v
    move  a0, t0                        # a0 = u
    addi  a2, a2, HALF_PIXEL
    sra   a2, a2, SUBPIXEL_SHIFT        # a2 = the last u
    lw    t5, ink_hue
    lw    t6, glow_floor
    lw    t7, ink_level
    lw    t8, u_shift
    lw    t9, v_shift
_next_step:
    sra   t2, a1, SUBPIXEL_SHIFT        # t2 = row
    andi  t3, a1, SUBPIXEL_MASK
    mul   t3, t3, t7
    srl   t3, t3, SUBPIXEL_SHIFT        # t3 = spill
    sub   t4, t7, t3
    plot  t2, t4
    beqz  t3, _plotted
    addi  t2, t2, 1
    plot  t2, t3
_plotted:
    add   a1, a1, a3
    addi  a0, a0, 1
    ble   a0, a2, _next_step
    jr    ra
