# Name: student01
# Username: student01
#
# Kit: pixels, lines, rectangles and sprites on the 64x64 LED display.
#
# (0, 0) is the top left corner. A shape that starts off the display is a mistake, and
# stops the program with a trap. One that only runs over the edge is cut off there.
# Nothing shows until display_update or display_update_and_clear.

.include "constants.asm"
.include "macros.asm"

.globl display_update, display_update_and_clear, display_set_pixel
.globl display_draw_hline, display_draw_vline, display_draw_line
.globl display_fill_rect, display_fill_rect_fast
.globl display_blit_5x5, display_blit_5x5_trans

.eqv PATTERN_SIDE       5
.eqv PATTERN_BYTES      25
.eqv LAST_WHOLE_PATTERN 59              # beyond this x or y, a pattern needs cutting
.eqv LOWEST_BYTE        -128
.eqv BYTE_TO_WORD       0x01010101      # times a byte gives that byte four times

# address = &pixels[a1][a0], or a trap. Compared unsigned, a negative number is too big.
.macro find_pixel %address
    tgeiu a0, DISPLAY_W                 # x must be 0 to 63
    tgeiu a1, DISPLAY_H                 # y must be 0 to 63
    sll   %address, a1, DISPLAY_W_SHIFT
    add   %address, %address, a0
    addi  %address, %address, DISPLAY_BASE
.end_macro

# count = min(wanted, limit - start): how much of a length fits on the display
.macro clip %count, %wanted, %start, %limit
    li    %count, %limit
    sub   %count, %count, %start
    min   %count, %count, %wanted
.end_macro

# pixel[column] = pattern[column], with pixel in t0 and pattern in a2
.macro copy_pixel %column
    lb    t2, %column(a2)
    sb    t2, %column(t0)
.end_macro

# The same, unless the pattern's byte is negative.
.macro copy_solid_pixel %column
    lb    t2, %column(a2)
    bltz  t2, _transparent
    sb    t2, %column(t0)
_transparent:
.end_macro

.text

# void display_update() {
#     show the pixels, and keep them to draw over;
# }
display_update:
    sw    zero, DISPLAY_CTRL
    jr    ra

# void display_update_and_clear() {
#     show the pixels, and start the next picture from black;
# }
display_update_and_clear:
    li    t0, 1
    sw    t0, DISPLAY_CTRL
    jr    ra

# void display_set_pixel(int x, int y, int color) {
#     pixels[y][x] = color;
# }
display_set_pixel:
    find_pixel t0
    sb    a2, (t0)
    jr    ra

# void display_draw_hline(int x, int y, int length, int color) {
#     for (i = 0; i < length; i++) pixels[y][x + i] = color;
# }
display_draw_hline:
    find_pixel t0
    clip  t1, a2, a0, DISPLAY_W         # t1 = pixels left to draw
    blez  t1, _return
_next_pixel:
    sb    a3, (t0)
    inc   t0
    dec   t1
    bgtz  t1, _next_pixel
_return:
    jr    ra

# void display_draw_vline(int x, int y, int length, int color) {
#     for (i = 0; i < length; i++) pixels[y + i][x] = color;
# }
display_draw_vline:
    find_pixel t0
    clip  t1, a2, a1, DISPLAY_H         # t1 = pixels left to draw
    blez  t1, _return
_next_pixel:
    sb    a3, (t0)
    addi  t0, t0, DISPLAY_W
    dec   t1
    bgtz  t1, _next_pixel
_return:
    jr    ra

# void display_draw_line(int x, int y, int end_x, int end_y, int color /* v1 */) {
#     width = abs(end_x - x); height = abs(end_y - y);
#     error = width - height;                   // Bresenham's method
#     do {
#         pixels[y][x] = color;
#         if (x == end_x && y == end_y) return;
#         twice = 2 * error;
#         if (twice >= -height) { error -= height; move x towards end_x; }
#         if (twice <= width)   { error += width;  move y towards end_y; }
#     } while (x and y are on the display);
# }
# check: allow argument-register v1
display_draw_line:
    sub   t1, a2, a0
    sra   t3, t1, 31
    ori   t3, t3, 1                     # t3 = step in x, -1 or 1
    mul   t1, t1, t3                    # t1 = width
    sub   t2, a3, a1
    sra   t4, t2, 31
    ori   t4, t4, 1                     # t4 = step in y, -1 or 1
    mul   t2, t2, t4                    # t2 = height
    sub   t5, t1, t2                    # t5 = error
_next_pixel:
    find_pixel t0
    sb    v1, (t0)
    bne   a0, a2, _step_x
    beq   a1, a3, _return
_step_x:
    add   t6, t5, t5                    # t6 = twice
    add   t7, t6, t2
    bltz  t7, _step_y
    sub   t5, t5, t2
    add   a0, a0, t3
_step_y:
    bgt   t6, t1, _check_edges
    add   t5, t5, t1
    add   a1, a1, t4
_check_edges:
    bgeu  a0, DISPLAY_W, _return
    bltu  a1, DISPLAY_H, _next_pixel
_return:
    jr    ra

# void display_fill_rect(int x, int y, int width, int height, int color /* v1 */) {
#     for (row = 0; row < height; row++)
#         for (i = 0; i < width; i++) pixels[y + row][x + i] = color;
# }
# check: allow argument-register v1
display_fill_rect:
    find_pixel t0                       # t0 = the start of the row
    clip  t1, a2, a0, DISPLAY_W         # t1 = width
    clip  t2, a3, a1, DISPLAY_H         # t2 = rows left to draw
    blez  t1, _return
    blez  t2, _return
_next_row:
    move  t3, t0
    add   t4, t0, t1                    # t4 = the end of the row
_next_pixel:
    sb    v1, (t3)
    inc   t3
    bne   t3, t4, _next_pixel
    addi  t0, t0, DISPLAY_W
    dec   t2
    bgtz  t2, _next_row
_return:
    jr    ra

# void display_fill_rect_fast(int x, int y, int width, int height, int color /* v1 */) {
#     if (x % 4 != 0 || width % 4 != 0) trap;
#     fill as display_fill_rect does, but four pixels with each store;
# }
# check: allow argument-register v1
display_fill_rect_fast:
    or    t0, a0, a2
    andi  t0, t0, 3
    tnei  t0, 0                         # x and width must be multiples of 4
    find_pixel t0                       # t0 = the start of the row
    clip  t1, a2, a0, DISPLAY_W         # t1 = width
    clip  t2, a3, a1, DISPLAY_H         # t2 = rows left to draw
    blez  t1, _return
    blez  t2, _return
    andi  t5, v1, 0xff
    mul   t5, t5, BYTE_TO_WORD          # t5 = four pixels
_next_row:
    move  t3, t0
    add   t4, t0, t1                    # t4 = the end of the row
_next_word:
    sw    t5, (t3)
    addi  t3, t3, 4
    bne   t3, t4, _next_word
    addi  t0, t0, DISPLAY_W
    dec   t2
    bgtz  t2, _next_row
_return:
    jr    ra

# void display_blit_5x5(int x, int y, byte pattern[5][5]) {
#     if (it runs over an edge) blit_clipped(x, y, pattern, LOWEST_BYTE);
#     else for (each row and column) pixels[y + row][x + column] = pattern[row][column];
# }
display_blit_5x5:
    enter
    bgtu  a0, LAST_WHOLE_PATTERN, _clipped
    bgtu  a1, LAST_WHOLE_PATTERN, _clipped
    find_pixel t0
    addi  t1, a2, PATTERN_BYTES         # t1 = the end of the pattern
_next_row:
    copy_pixel 0
    copy_pixel 1
    copy_pixel 2
    copy_pixel 3
    copy_pixel 4
    addi  t0, t0, DISPLAY_W
    addi  a2, a2, PATTERN_SIDE
    bne   a2, t1, _next_row
    j     _return
_clipped:
    li    a3, LOWEST_BYTE
    jal   blit_clipped
_return:
    leave

# void display_blit_5x5_trans(int x, int y, byte pattern[5][5]) {
#     if (it runs over an edge) blit_clipped(x, y, pattern, COLOR_BLACK);
#     else copy as display_blit_5x5 does, but skip the negative bytes;
# }
display_blit_5x5_trans:
    enter
    bgtu  a0, LAST_WHOLE_PATTERN, _clipped
    bgtu  a1, LAST_WHOLE_PATTERN, _clipped
    find_pixel t0
    addi  t1, a2, PATTERN_BYTES         # t1 = the end of the pattern
_next_row:
    copy_solid_pixel 0
    copy_solid_pixel 1
    copy_solid_pixel 2
    copy_solid_pixel 3
    copy_solid_pixel 4
    addi  t0, t0, DISPLAY_W
    addi  a2, a2, PATTERN_SIDE
    bne   a2, t1, _next_row
    j     _return
_clipped:
    li    a3, COLOR_BLACK
    jal   blit_clipped
_return:
    leave

# void blit_clipped(int x, int y, byte pattern[5][5], int lowest) {
#     for (each row and column that is on the display)
#         if (pattern[row][column] >= lowest)
#             pixels[y + row][x + column] = pattern[row][column];
# }
blit_clipped:
    find_pixel t0                       # t0 = the start of the row
    li    t3, PATTERN_SIDE
    clip  t1, t3, a0, DISPLAY_W         # t1 = columns
    clip  t2, t3, a1, DISPLAY_H         # t2 = rows left to draw
_next_row:
    li    t3, 0                         # t3 = column
_next_pixel:
    add   t4, a2, t3
    lb    t4, (t4)
    blt   t4, a3, _skip
    add   t5, t0, t3
    sb    t4, (t5)
_skip:
    inc   t3
    bne   t3, t1, _next_pixel
    addi  t0, t0, DISPLAY_W
    addi  a2, a2, PATTERN_SIDE
    dec   t2
    bgtz  t2, _next_row
    jr    ra
