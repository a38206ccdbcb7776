# Drawing on the Bitmap Display, which shows each store at once and is slow at it.
#
# So everything is drawn on a canvas in plain memory, and display_show copies only the
# pixels that have changed. Nothing flickers. To find them quickly, the canvas is divided
# into cells of 8x8, and drawing marks the cells that it touches.

.include "macros.asm"
.include "settings.asm"

.globl display_picture, display_text, display_show

.eqv SCREEN         0x10040000
.eqv ROW_BYTES      512                 # SCREEN_SIZE * 4
.eqv CANVAS_BYTES   65536               # ROW_BYTES * SCREEN_SIZE
.eqv CELL_SHIFT     3
.eqv CELLS_ACROSS   16
.eqv CELLS          256
.eqv CELL_ROW_BYTES 32                  # 8 pixels of one row
.eqv ROW_GAP        480                 # ROW_BYTES - CELL_ROW_BYTES
.eqv CELL_SPAN      4096                # 8 * ROW_BYTES, from a cell to the one below

# The font has strips of 16 letters, in ASCII order from '0'
.eqv STRIP_LETTERS  16
.eqv LETTER_WIDTH   3
.eqv LETTER_HEIGHT  5
.eqv FONT_STRIDE    64                  # STRIP_LETTERS * LETTER_PIXELS
.eqv STRIP_BYTES    320                 # FONT_STRIDE * LETTER_HEIGHT

# struct Shape { int width, height, stride; }   stride is the bytes in a line of its art
.eqv SHAPE_WIDTH    0
.eqv SHAPE_HEIGHT   4
.eqv SHAPE_STRIDE   8

.data
picture_shape: .word SQUARE_PIXELS, SQUARE_PIXELS, ART_STRIDE
letter_shape:  .word LETTER_WIDTH, LETTER_HEIGHT, FONT_STRIDE
canvas:        .space CANVAS_BYTES
touched:       .space CELLS

.text

# void display_picture(int x, int y, char *art, int *inks) {
#     paint(touch(x, y, &picture_shape), &picture_shape, art, inks);
# }
display_picture:
    enter $s0, $s1
    move  $s0, $a2                      # s0 = art
    move  $s1, $a3                      # s1 = inks
    la    $a2, picture_shape
    jal   touch
    move  $a0, $v0
    la    $a1, picture_shape
    move  $a2, $s0
    move  $a3, $s1
    jal   paint
    leave $s0, $s1

# void display_text(int x, int y, char *text, int *inks) {
#     for (; *text; text++, x += LETTER_PIXELS) {
#         if (*text == ' ') continue;
#         n = *text - '0';
#         art = font + n / STRIP_LETTERS * STRIP_BYTES
#                    + n % STRIP_LETTERS * LETTER_PIXELS;
#         paint(touch(x, y, &letter_shape), &letter_shape, art, inks);
#     }
# }
display_text:
    enter $s0, $s1, $s2, $s3
    move  $s0, $a0                      # s0 = x
    move  $s1, $a1                      # s1 = y
    move  $s2, $a2                      # s2 = text
    move  $s3, $a3                      # s3 = inks
text_next_letter:
    lbu   $t0, ($s2)
    beqz  $t0, text_return
    beq   $t0, ' ', text_advance
    move  $a0, $s0
    move  $a1, $s1
    la    $a2, letter_shape
    jal   touch
    lbu   $t0, ($s2)
    subi  $t0, $t0, '0'                 # t0 = n
    div   $t1, $t0, STRIP_LETTERS
    mul   $t1, $t1, STRIP_BYTES
    rem   $t0, $t0, STRIP_LETTERS
    mul   $t0, $t0, LETTER_PIXELS
    add   $t0, $t0, $t1
    move  $a0, $v0
    la    $a1, letter_shape
    la    $a2, font($t0)
    move  $a3, $s3
    jal   paint
text_advance:
    inc   $s2
    addi  $s0, $s0, LETTER_PIXELS
    j     text_next_letter
text_return:
    leave $s0, $s1, $s2, $s3

# int *touch(int x, int y, Shape *shape) {      // no shape is bigger than a cell
#     for (each corner of the shape) touched[corner.y / 8][corner.x / 8] = true;
#     return &canvas[y][x];
# }
touch:
    lw    $t0, SHAPE_WIDTH($a2)
    add   $t0, $t0, $a0
    dec   $t0
    srl   $t1, $a0, CELL_SHIFT          # t1 = the left column of cells
    srl   $t2, $t0, CELL_SHIFT          # t2 = the right one
    lw    $t0, SHAPE_HEIGHT($a2)
    add   $t0, $t0, $a1
    dec   $t0
    srl   $t3, $a1, CELL_SHIFT
    mul   $t3, $t3, CELLS_ACROSS        # t3 = where the top row of cells starts
    srl   $t4, $t0, CELL_SHIFT
    mul   $t4, $t4, CELLS_ACROSS        # t4 = and the bottom one

    li    $t5, 1
    add   $t0, $t3, $t1
    sb    $t5, touched($t0)
    add   $t0, $t3, $t2
    sb    $t5, touched($t0)
    add   $t0, $t4, $t1
    sb    $t5, touched($t0)
    add   $t0, $t4, $t2
    sb    $t5, touched($t0)

    mul   $t0, $a1, SCREEN_SIZE
    add   $t0, $t0, $a0
    sll   $t0, $t0, 2
    la    $v0, canvas($t0)
    jr    $ra

# void paint(int *row, Shape *shape, char *art, int *inks) {
#     for (rows = shape->height; rows > 0; rows--) {
#         for (x = 0; x < shape->width; x++)
#             if (art[x] != '.') row[x] = inks[art[x] - '1'];
#         row += SCREEN_SIZE;
#         art += shape->stride;
#     }
# }
paint:
    lw    $t4, SHAPE_HEIGHT($a1)        # t4 = rows
    lw    $t5, SHAPE_WIDTH($a1)
    lw    $t6, SHAPE_STRIDE($a1)
    li    $t7, '.'
    li    $t0, '1'
    sll   $t0, $t0, 2
    sub   $a3, $a3, $t0                 # so that a digit's code is its index
paint_next_row:
    move  $t1, $a0                      # t1 = &row[x]
    move  $t2, $a2                      # t2 = &art[x]
    add   $t3, $a2, $t5
paint_next_pixel:
    lbu   $t0, ($t2)
    beq   $t0, $t7, paint_advance
    sll   $t0, $t0, 2
    add   $t0, $t0, $a3
    lw    $t0, ($t0)
    sw    $t0, ($t1)
paint_advance:
    addi  $t1, $t1, 4
    inc   $t2
    bne   $t2, $t3, paint_next_pixel
    addi  $a0, $a0, ROW_BYTES
    add   $a2, $a2, $t6
    dec   $t4
    bgtz  $t4, paint_next_row
    jr    $ra

# void display_show() {
#     for (cell = 0; cell < CELLS; cell++) {
#         if (!touched[cell]) continue;
#         touched[cell] = false;
#         show_cell(cell);
#     }
# }
display_show:
    enter $s0, $s1, $s2
    la    $s2, touched
    move  $s0, $s2                      # s0 = &touched[cell]
    addi  $s1, $s2, CELLS
show_next_cell:
    lbu   $t0, ($s0)
    beqz  $t0, show_advance
    sb    $zero, ($s0)
    sub   $a0, $s0, $s2
    jal   show_cell
show_advance:
    inc   $s0
    bne   $s0, $s1, show_next_cell
    leave $s0, $s1, $s2

# void show_cell(int cell) {
#     for (each pixel of the cell)
#         if (screen[pixel] != canvas[pixel]) screen[pixel] = canvas[pixel];
# }
show_cell:
    div   $t0, $a0, CELLS_ACROSS
    mul   $t0, $t0, CELL_SPAN
    rem   $t1, $a0, CELLS_ACROSS
    mul   $t1, $t1, CELL_ROW_BYTES
    add   $t0, $t0, $t1
    la    $t2, canvas($t0)              # t2 = &canvas[pixel]
    addi  $t3, $t0, SCREEN              # t3 = &screen[pixel]
    addi  $t5, $t2, CELL_SPAN
cell_next_row:
    addi  $t4, $t2, CELL_ROW_BYTES
cell_next_pixel:
    lw    $t0, ($t2)
    lw    $t1, ($t3)
    beq   $t0, $t1, cell_advance
    sw    $t0, ($t3)
cell_advance:
    addi  $t2, $t2, 4
    addi  $t3, $t3, 4
    bne   $t2, $t4, cell_next_pixel
    addi  $t2, $t2, ROW_GAP
    addi  $t3, $t3, ROW_GAP
    bne   $t2, $t5, cell_next_row
    jr    $ra
