# The driver of the enhanced display. It knows nothing of this game.
#
# Tiles stay until they are replaced. Sprites last one frame: add each one every time.

.include "constants.asm"
.include "macros.asm"

.globl display_start, display_finish_frame, display_key_held, display_load_art
.globl display_set_tile, display_text, display_number, display_add_sprite
.globl display_clear_sprites

# Art is text, in strips of eight pictures side by side with a byte after each
.eqv ART_WIDTH      9                   # bytes: TILE_SIZE + 1
.eqv ART_STRIDE     72                  # bytes: 8 * ART_WIDTH
.eqv STRIP_BYTES    576                 # ART_STRIDE * TILE_SIZE

.data
next_sprite: .word DISPLAY_SPRITES      # the first that is not in use

.text

# void display_start() {
#     *DISPLAY_CTRL = DISPLAY_MODE;
#     *DISPLAY_RESET = 0;
# }
display_start:
    li    t0, DISPLAY_MODE
    sw    t0, DISPLAY_CTRL
    sw    zero, DISPLAY_RESET
    jr    ra

# void display_finish_frame() {
#     *DISPLAY_SYNC = 0;                        // shows the frame
#     (void) *DISPLAY_SYNC;                     // sleeps until the next is due
# }
display_finish_frame:
    sw    zero, DISPLAY_SYNC
    lw    zero, DISPLAY_SYNC
    jr    ra

# bool display_key_held(int key) {
#     *DISPLAY_KEY_HELD = key;
#     return *DISPLAY_KEY_HELD;
# }
display_key_held:
    sw    a0, DISPLAY_KEY_HELD
    lw    v0, DISPLAY_KEY_HELD
    jr    ra

# void display_load_art(byte *to, char *art, char *end) {
#     for (; art != end; art += STRIP_BYTES)
#         for (across = 0; across < ART_STRIDE; across += ART_WIDTH)
#             to = load_picture(to, art + across);
# }
display_load_art:
    enter s0, s1, s2
    move  s0, a1                        # s0 = art
    move  s1, a2                        # s1 = end
_next_strip:
    li    s2, 0                         # s2 = across
_next_picture:
    add   a1, s0, s2
    jal   load_picture
    move  a0, v0
    addi  s2, s2, ART_WIDTH
    blt   s2, ART_STRIDE, _next_picture
    addi  s0, s0, STRIP_BYTES
    bne   s0, s1, _next_strip
    leave s0, s1, s2

# byte *load_picture(byte *to, char *art) {
#     for (y = 0; y < TILE_SIZE; y++, art += ART_STRIDE)
#         for (x = 0; x < TILE_SIZE; x++) *to++ = art[x] == '.' ? 0 : art[x] - '0';
#     return to;
# }
load_picture:
    addi  v0, a0, TILE_BYTES
_next_row:
    li    t1, 0                         # t1 = x
_next_pixel:
    add   t0, a1, t1
    lbu   t0, (t0)
    li    t2, 0
    beq   t0, '.', _store
    subi  t2, t0, '0'
_store:
    sb    t2, (a0)
    inc   a0
    inc   t1
    blt   t1, TILE_SIZE, _next_pixel
    addi  a1, a1, ART_STRIDE
    bne   a0, v0, _next_row
    jr    ra

# void display_set_tile(int column, int row, int tile, int color) {
#     tilemap[row][column] = { tile, color << PALETTE_ROW_SHIFT };
# }
display_set_tile:
    mul   t0, a1, TILEMAP_COLUMNS
    add   t0, t0, a0
    mul   t0, t0, ENTRY_SIZE
    addi  t0, t0, DISPLAY_TILEMAP
    sb    a2, ENTRY_TILE(t0)
    sll   t1, a3, PALETTE_ROW_SHIFT
    sb    t1, ENTRY_FLAGS(t0)
    jr    ra

# void display_text(int column, int row, char *text, int color) {
#     while (*text) display_set_tile(column++, row, *text++, color);
# }
display_text:
    enter s0, s1, s2, s3
    move  s0, a0                        # s0 = column
    move  s1, a1                        # s1 = row
    move  s2, a2                        # s2 = text
    move  s3, a3                        # s3 = color
_next_letter:
    lbu   a2, (s2)
    beqz  a2, _return
    move  a0, s0
    move  a1, s1
    move  a3, s3
    jal   display_set_tile
    inc   s0
    inc   s2
    j     _next_letter
_return:
    leave s0, s1, s2, s3

# void display_number(int column, int row, int number, int digits) {
#     for (; digits > 0; number /= 10)
#         display_set_tile(column + --digits, row, '0' + number % 10, 0);
# }
display_number:
    enter s0, s1, s2, s3
    move  s0, a0                        # s0 = column
    move  s1, a1                        # s1 = row
    move  s2, a2                        # s2 = number
    move  s3, a3                        # s3 = digits
_next_digit:
    dec   s3
    add   a0, s0, s3
    move  a1, s1
    rem   t0, s2, 10
    addi  a2, t0, '0'
    li    a3, 0
    jal   display_set_tile
    div   s2, s2, 10
    bgtz  s3, _next_digit
    leave s0, s1, s2, s3

# void display_clear_sprites() {
#     while (next_sprite != DISPLAY_SPRITES) (--next_sprite)->flags = 0;
# }
display_clear_sprites:
    lw    t0, next_sprite
    li    t1, DISPLAY_SPRITES
    sw    t1, next_sprite
_next_sprite:
    beq   t0, t1, _return
    subi  t0, t0, SPRITE_SIZE
    sb    zero, SPRITE_FLAGS(t0)
    j     _next_sprite
_return:
    jr    ra

# void display_add_sprite(int x, int y, int tile, int color) {  // behind earlier ones
#     *next_sprite++ = { x, y, tile, color << PALETTE_ROW_SHIFT | SPRITE_ENABLED };
# }
display_add_sprite:
    lw    t0, next_sprite
    sb    a0, SPRITE_X(t0)
    sb    a1, SPRITE_Y(t0)
    sb    a2, SPRITE_TILE(t0)
    sll   t1, a3, PALETTE_ROW_SHIFT
    ori   t1, t1, SPRITE_ENABLED
    sb    t1, SPRITE_FLAGS(t0)
    addi  t0, t0, SPRITE_SIZE
    sw    t0, next_sprite
    jr    ra
