# Name: student01
# Username: student01
#
# Kit: characters, text and numbers on the LED display.
#
# (x, y) is the top left corner of the first character, and must be on the display.
# Characters are 5x5 pixels and 6 apart. What runs over the edge is cut off.

.include "constants.asm"
.include "macros.asm"

.globl display_draw_char, display_draw_colored_char
.globl display_draw_text, display_draw_colored_text
.globl display_draw_int, display_draw_colored_int
.globl display_draw_int_hex, display_draw_colored_int_hex

.eqv GLYPH_SIDE        5
.eqv GLYPH_ADVANCE     6
.eqv GLYPH_TO_TOP_BITS 27               # puts a row's first pixel in bit 31
.eqv LETTER_COUNT      26
.eqv LOWER_TO_UPPER    -32
.eqv MAX_HEX_DIGITS    8
.eqv BUFFER_BYTES      12               # holds "-2147483648" and its final zero
.eqv BUFFER_LAST       11

.data
hex_digits: .ascii "0123456789ABCDEF"

.text

# byte *find_glyph(char c) {
#     if (c < '!' || c > '~') return NULL;
#     if (c > 'z') c -= LETTER_COUNT;           // the font has no lower case
#     else if (c >= 'a') c += LOWER_TO_UPPER;
#     return display_font[c - '!'];
# }
find_glyph:
    li    v0, 0
    blt   a0, '!', _return
    bgt   a0, '~', _return
    blt   a0, 'a', _look_up
    bgt   a0, 'z', _after_lower_case
    addi  a0, a0, LOWER_TO_UPPER
    j     _look_up
_after_lower_case:
    subi  a0, a0, LETTER_COUNT
_look_up:
    subi  a0, a0, '!'
    mul   a0, a0, GLYPH_SIDE
    la    v0, display_font
    add   v0, v0, a0
_return:
    jr    ra

# void draw_glyph(int x, int y, byte glyph[5], int color) {
#     for (each row and column that is on the display)
#         if (the column's bit is set in glyph[row]) pixels[y + row][x + column] = color;
# }
draw_glyph:
    sll   t0, a1, DISPLAY_W_SHIFT
    addi  t0, t0, DISPLAY_BASE          # t0 = the start of the display's row
    addi  t1, a2, GLYPH_SIDE            # t1 = the end of the glyph
    li    t2, DISPLAY_END
_next_row:
    add   t3, t0, a0                    # t3 = the pixel
    addi  t0, t0, DISPLAY_W             # where this row ends, the next one starts
    lbu   t4, (a2)
    sll   t4, t4, GLYPH_TO_TOP_BITS     # t4 = the bits left to draw
_next_pixel:
    bgez  t4, _unlit
    sb    a3, (t3)
_unlit:
    sll   t4, t4, 1
    inc   t3
    beq   t3, t0, _row_done
    bnez  t4, _next_pixel
_row_done:
    inc   a2
    beq   t0, t2, _return
    bne   a2, t1, _next_row
_return:
    jr    ra

# void display_draw_colored_char(int x, int y, char c, int color) {
#     glyph = find_glyph(c);
#     if (glyph != NULL) draw_glyph(x, y, glyph, color);
# }
display_draw_colored_char:
    enter s0, s1, s2
    tgeiu a0, DISPLAY_W                 # x must be 0 to 63
    tgeiu a1, DISPLAY_H                 # y must be 0 to 63
    move  s0, a0
    move  s1, a1
    move  s2, a3
    move  a0, a2
    jal   find_glyph
    beqz  v0, _return
    move  a0, s0
    move  a1, s1
    move  a2, v0
    move  a3, s2
    jal   draw_glyph
_return:
    leave s0, s1, s2

# void display_draw_colored_text(int x, int y, char *text, int color) {
#     for (; *text != 0 && x < DISPLAY_W; text++, x += GLYPH_ADVANCE)
#         display_draw_colored_char(x, y, *text, color);
# }
display_draw_colored_text:
    enter s0, s1, s2, s3
    tgeiu a0, DISPLAY_W                 # x must be 0 to 63
    tgeiu a1, DISPLAY_H                 # y must be 0 to 63
    move  s0, a0
    move  s1, a1
    move  s2, a2
    move  s3, a3
_next_char:
    lbu   a2, (s2)
    beqz  a2, _return
    move  a0, s0
    move  a1, s1
    move  a3, s3
    jal   display_draw_colored_char
    inc   s2
    addi  s0, s0, GLYPH_ADVANCE
    blt   s0, DISPLAY_W, _next_char
_return:
    leave s0, s1, s2, s3

# void display_draw_colored_int(int x, int y, int value, int color) {
#     char buffer[BUFFER_BYTES], *text = &buffer[BUFFER_LAST];
#     *text = 0;
#     unsigned rest = abs(value);
#     do { *--text = '0' + rest % 10; rest /= 10; } while (rest != 0);
#     if (value < 0) *--text = '-';
#     display_draw_colored_text(x, y, text, color);
# }
display_draw_colored_int:
    enter
    subi  sp, sp, BUFFER_BYTES
    addi  t0, sp, BUFFER_LAST           # t0 = text
    sb    zero, (t0)
    abs   t1, a2                        # t1 = rest
    li    t2, 10
_next_digit:
    divu  t1, t2
    mflo  t1
    mfhi  t3
    addi  t3, t3, '0'
    dec   t0
    sb    t3, (t0)
    bnez  t1, _next_digit
    bgez  a2, _draw
    li    t3, '-'
    dec   t0
    sb    t3, (t0)
_draw:
    move  a2, t0
    jal   display_draw_colored_text
    addi  sp, sp, BUFFER_BYTES
    leave

# void display_draw_colored_int_hex(int x, int y, int value, int digits,
#                                   int color /* v1 */) {
#     char buffer[BUFFER_BYTES], *text = &buffer[BUFFER_LAST];
#     *text = 0;
#     for (n = min(digits, MAX_HEX_DIGITS); n > 0; n--, value >>= 4)
#         *--text = hex_digits[value & 15];
#     display_draw_colored_text(x, y, text, color);
# }
# check: allow argument-register v1
display_draw_colored_int_hex:
    enter
    subi  sp, sp, BUFFER_BYTES
    addi  t0, sp, BUFFER_LAST           # t0 = text
    sb    zero, (t0)
    mini  t1, a3, MAX_HEX_DIGITS        # t1 = n
_next_digit:
    blez  t1, _draw
    andi  t2, a2, 15
    lbu   t2, hex_digits(t2)
    dec   t0
    sb    t2, (t0)
    srl   a2, a2, 4
    dec   t1
    j     _next_digit
_draw:
    move  a2, t0
    move  a3, v1
    jal   display_draw_colored_text
    addi  sp, sp, BUFFER_BYTES
    leave

# void display_draw_char(int x, int y, char c) {
#     display_draw_colored_char(x, y, c, COLOR_WHITE);
# }
display_draw_char:
    enter
    li    a3, COLOR_WHITE
    jal   display_draw_colored_char
    leave

# void display_draw_text(int x, int y, char *text) {
#     display_draw_colored_text(x, y, text, COLOR_WHITE);
# }
display_draw_text:
    enter
    li    a3, COLOR_WHITE
    jal   display_draw_colored_text
    leave

# void display_draw_int(int x, int y, int value) {
#     display_draw_colored_int(x, y, value, COLOR_WHITE);
# }
display_draw_int:
    enter
    li    a3, COLOR_WHITE
    jal   display_draw_colored_int
    leave

# void display_draw_int_hex(int x, int y, int value, int digits) {
#     display_draw_colored_int_hex(x, y, value, digits, COLOR_WHITE);
# }
display_draw_int_hex:
    enter
    li    v1, COLOR_WHITE
    jal   display_draw_colored_int_hex
    leave
