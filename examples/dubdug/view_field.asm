# View: the sky, the dirt, the tunnels and the rocks at rest.
#
# A square is painted again only when it is spoiled: it or a neighbour has changed kind,
# or an actor was drawn over it.

.include "macros.asm"
.include "settings.asm"

.globl view_field, view_spoil_field, view_spoil, view_on_square

.eqv INKS_BYTES 20                      # of one colour in ground_inks
.eqv NO_KIND    -1

.data
shown_kinds: .space FIELD_SQUARES       # by square, a byte each
spoiled:     .space FIELD_SQUARES

.text

# void view_spoil_field() {
#     for (i = 0; i < FIELD_SQUARES; i++) shown_kinds[i] = NO_KIND;
# }
view_spoil_field:
    li    $t0, NO_KIND
    li    $t1, 0                        # t1 = i
spoil_next_square:
    sb    $t0, shown_kinds($t1)
    inc   $t1
    blt   $t1, FIELD_SQUARES, spoil_next_square
    jr    $ra

# void view_spoil(int x, int y) {
#     if (0 <= x && x < FIELD_COLUMNS && 0 <= y && y < FIELD_ROWS) spoiled[y][x] = true;
# }
view_spoil:
    bgeu  $a0, FIELD_COLUMNS, spoil_return
    bgeu  $a1, FIELD_ROWS, spoil_return
    mul   $t0, $a1, FIELD_COLUMNS
    add   $t0, $t0, $a0
    li    $t1, 1
    sb    $t1, spoiled($t0)
spoil_return:
    jr    $ra

# void view_field() {
#     spoil_changes();
#     for (i = 0; i < FIELD_SQUARES; i++) {
#         if (!spoiled[i]) continue;
#         spoiled[i] = false;
#         paint_square(i % FIELD_COLUMNS, i / FIELD_COLUMNS);
#     }
# }
view_field:
    enter $s0, $s1, $s2
    jal   spoil_changes
    la    $s2, spoiled
    move  $s0, $s2                      # s0 = &spoiled[i]
    addi  $s1, $s2, FIELD_SQUARES
field_next_square:
    lbu   $t0, ($s0)
    beqz  $t0, field_advance
    sb    $zero, ($s0)
    sub   $t0, $s0, $s2
    rem   $a0, $t0, FIELD_COLUMNS
    div   $a1, $t0, FIELD_COLUMNS
    jal   paint_square
field_advance:
    inc   $s0
    bne   $s0, $s1, field_next_square
    leave $s0, $s1, $s2

# void spoil_changes() {
#     for (i = 0, square = field; i < FIELD_SQUARES; i++, square++) {
#         if (shown_kinds[i] == square->kind) continue;
#         shown_kinds[i] = square->kind;
#         spoil_around(i % FIELD_COLUMNS, i / FIELD_COLUMNS);
#     }
# }
spoil_changes:
    enter $s0, $s1, $s2, $s3
    la    $s2, shown_kinds
    move  $s0, $s2                      # s0 = &shown_kinds[i]
    addi  $s1, $s2, FIELD_SQUARES
    la    $s3, field                    # s3 = square
changes_next_square:
    lb    $t0, ($s0)
    lw    $t1, SQUARE_KIND($s3)
    beq   $t0, $t1, changes_advance
    sb    $t1, ($s0)
    sub   $t0, $s0, $s2
    rem   $a0, $t0, FIELD_COLUMNS
    div   $a1, $t0, FIELD_COLUMNS
    jal   spoil_around
changes_advance:
    inc   $s0
    addi  $s3, $s3, SQUARE_SIZE
    bne   $s0, $s1, changes_next_square
    leave $s0, $s1, $s2, $s3

# void spoil_around(int x, int y) {
#     view_spoil(x, y);
#     for (each direction) view_spoil(field_neighbor(x, y, direction, 1));
# }
spoil_around:
    enter $s0, $s1, $s2
    move  $s0, $a0                      # s0 = x
    move  $s1, $a1                      # s1 = y
    jal   view_spoil
    li    $s2, 0                        # s2 = direction
around_next_direction:
    move  $a0, $s0
    move  $a1, $s1
    move  $a2, $s2
    li    $a3, 1
    jal   field_neighbor
    move  $a0, $v0
    move  $a1, $v1
    jal   view_spoil
    inc   $s2
    blt   $s2, DIRECTIONS, around_next_direction
    leave $s0, $s1, $s2

# void paint_square(int x, int y) {
#     square = field_square(x, y);
#     if (is_hollow(square)) return paint_ground(x, y, hollow_art, square->grain);
#     paint_ground(x, y, dirt_art, square->grain);
#     paint_banks(x, y);
#     if (square->kind == ROCK) view_on_square(x, y, rock_art, rock_inks);
# }
paint_square:
    enter $s0, $s1, $s2
    move  $s0, $a0                      # s0 = x
    move  $s1, $a1                      # s1 = y
    jal   field_square
    move  $s2, $v0                      # s2 = square
    move  $a0, $s2
    jal   is_hollow
    move  $a0, $s0
    move  $a1, $s1
    lw    $a3, SQUARE_GRAIN($s2)
    beqz  $v0, square_solid
    la    $a2, hollow_art
    jal   paint_ground
    j     square_return
square_solid:
    la    $a2, dirt_art
    jal   paint_ground
    move  $a0, $s0
    move  $a1, $s1
    jal   paint_banks
    lw    $t0, SQUARE_KIND($s2)
    bne   $t0, ROCK, square_return
    move  $a0, $s0
    move  $a1, $s1
    la    $a2, rock_art
    la    $a3, rock_inks
    jal   view_on_square
square_return:
    leave $s0, $s1, $s2

# void paint_banks(int x, int y) {              // the ragged sides of tunnels
#     for (each direction)
#         if (is_hollow(field_square_beside(x, y, direction)))
#             paint_ground(x, y, bank_art, direction);
#     if (y == TURF_ROW) view_on_square(x, y, turf_art, turf_inks);
# }
paint_banks:
    enter $s0, $s1, $s2
    move  $s0, $a0                      # s0 = x
    move  $s1, $a1                      # s1 = y
    li    $s2, 0                        # s2 = direction
banks_next_direction:
    move  $a0, $s0
    move  $a1, $s1
    move  $a2, $s2
    jal   field_square_beside
    move  $a0, $v0
    jal   is_hollow
    beqz  $v0, banks_advance
    move  $a0, $s0
    move  $a1, $s1
    la    $a2, bank_art
    move  $a3, $s2
    jal   paint_ground
banks_advance:
    inc   $s2
    blt   $s2, DIRECTIONS, banks_next_direction

    bne   $s1, TURF_ROW, banks_return
    move  $a0, $s0
    move  $a1, $s1
    la    $a2, turf_art
    la    $a3, turf_inks
    jal   view_on_square
banks_return:
    leave $s0, $s1, $s2

# bool is_hollow(Square *square) {              // a loose rock is drawn as an actor
#     return square->kind == OPEN || square->kind == LOOSE_ROCK;
# }
is_hollow:
    lw    $t0, SQUARE_KIND($a0)
    seq   $t1, $t0, OPEN
    seq   $t2, $t0, LOOSE_ROCK
    or    $v0, $t1, $t2
    jr    $ra

# void paint_ground(int x, int y, char *strip, int pose) {
#     inks = ground_inks[field_square(x, y)->color];
#     view_on_square(x, y, strip + pose * ART_WIDTH, inks);
# }
paint_ground:
    enter $s0, $s1, $s2
    move  $s0, $a0                      # s0 = x
    move  $s1, $a1                      # s1 = y
    mul   $t0, $a3, ART_WIDTH
    add   $s2, $a2, $t0                 # s2 = art
    jal   field_square
    lw    $t0, SQUARE_COLOR($v0)
    mul   $t0, $t0, INKS_BYTES
    move  $a0, $s0
    move  $a1, $s1
    move  $a2, $s2
    la    $a3, ground_inks($t0)
    jal   view_on_square
    leave $s0, $s1, $s2

# void view_on_square(int x, int y, char *art, int *inks) {
#     display_picture(x * SQUARE_PIXELS, FIELD_TOP + y * SQUARE_PIXELS, art, inks);
# }
view_on_square:
    enter
    mul   $a0, $a0, SQUARE_PIXELS
    mul   $a1, $a1, SQUARE_PIXELS
    addi  $a1, $a1, FIELD_TOP
    jal   display_picture
    leave
