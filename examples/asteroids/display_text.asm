# Display: text. Each character on the screen is a sprite, which costs one store.

.include "constants.asm"
.include "macros.asm"

.globl text_load_font, text_clear
.globl text_set_hue, text_draw_char, text_draw, text_draw_number

.eqv GLYPH_ROWS     5
.eqv GLYPH_LEFT_BIT 0b10000
.eqv TILE_WIDTH     8
.eqv TILE_SHIFT     6                   # a tile is 64 bytes
.eqv SPRITE_ENABLED 1
.eqv MAX_DIGITS     10

.data
text_hue:    .word HUE_WHITE
next_sprite: .word DISPLAY_SPRITES
digits:      .space MAX_DIGITS
digits_end:  .byte 0

.text

# void text_load_font() {                     // a character's code is its tile
#     for (glyph = font; glyph->code != 0; glyph++)
#         for (each row of glyph)
#             for (each bit of row)
#                 if (bit) DISPLAY_SPRITE_GFX[glyph->code][row][bit] = FULL_LEVEL;
# }
text_load_font:
    la    t0, font                      # t0 = the next byte of the font
    li    t7, FULL_LEVEL
_next_glyph:
    lbu   t1, 0(t0)
    beqz  t1, _return
    sll   t1, t1, TILE_SHIFT            # t1 = the row's offset in the graphics
    addi  t0, t0, 1
    addi  t2, t0, GLYPH_ROWS            # t2 = the glyph's end
_next_row:
    lbu   t3, 0(t0)
    move  t4, t1                        # t4 = the pixel's offset
    li    t5, GLYPH_LEFT_BIT            # t5 = its bit
_next_bit:
    and   t6, t3, t5
    beqz  t6, _unlit
    sb    t7, DISPLAY_SPRITE_GFX(t4)
_unlit:
    addi  t4, t4, 1
    srl   t5, t5, 1
    bnez  t5, _next_bit
    addi  t1, t1, TILE_WIDTH
    addi  t0, t0, 1
    bne   t0, t2, _next_row
    j     _next_glyph
_return:
    jr    ra

# void text_clear() {
#     while (next_sprite != DISPLAY_SPRITES) *--next_sprite = 0;
# }
text_clear:
    lw    t0, next_sprite
    li    t1, DISPLAY_SPRITES
    sw    t1, next_sprite
_next_sprite:
    beq   t0, t1, _return
    addi  t0, t0, -4
    sw    zero, 0(t0)
    j     _next_sprite
_return:
    jr    ra

# void text_set_hue(int hue) {
#     text_hue = hue;
# }
text_set_hue:
    sw    a0, text_hue
    jr    ra

# void text_draw_char(int x, int y, char code) {
#     *next_sprite++ = { x, y, code, text_hue | SPRITE_ENABLED };
# }
text_draw_char:
    lw    t0, text_hue
    ori   t0, t0, SPRITE_ENABLED
    sll   t0, t0, 8
    or    t0, t0, a2
    sll   t0, t0, 8
    or    t0, t0, a1
    sll   t0, t0, 8
    or    t0, t0, a0
    lw    t1, next_sprite
    sw    t0, 0(t1)
    addi  t1, t1, 4
    sw    t1, next_sprite
    jr    ra

# void text_draw(int x, int y, char *text) {
#     for (; *text != 0; text++, x += CHAR_PITCH) text_draw_char(x, y, *text);
# }
text_draw:
    enter s0, s1, s2
    move  s0, a0                        # s0 = x
    move  s1, a1                        # s1 = y
    move  s2, a2                        # s2 = text
_next_char:
    lbu   a2, 0(s2)
    beqz  a2, _return
    move  a0, s0
    move  a1, s1
    jal   text_draw_char
    addi  s0, s0, CHAR_PITCH
    addi  s2, s2, 1
    j     _next_char
_return:
    leave s0, s1, s2

# void text_draw_number(int x, int y, int number, int digits) {
#     text = digits_end;
#     for (; digits > 0; digits--, number /= 10) *--text = '0' + number % 10;
#     text_draw(x, y, text);
# }
text_draw_number:
    enter
    move  t0, a2                        # t0 = number
    la    a2, digits_end                # a2 = text
    li    t1, 10
_next_digit:
    div   t0, t1
    mflo  t0
    mfhi  t2
    addi  t2, t2, '0'
    addi  a2, a2, -1
    sb    t2, 0(a2)
    addi  a3, a3, -1
    bgtz  a3, _next_digit
    jal   text_draw
    leave
