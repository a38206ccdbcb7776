# Model: the field, a two-dimensional array of squares: Square field[ROWS][COLUMNS].

.include "macros.asm"
.include "settings.asm"

.globl field
.globl field_square, field_lay_square, field_neighbor, field_square_beside

.data
.align 2
field:   .space FIELD_BYTES
outside: .word EDGE, 0, 0               # stands for every square beyond the edges

# By direction
step_x:  .byte 1, 0, -1, 0
step_y:  .byte 0, 1, 0, -1

.text

# Square *field_square(int x, int y) {
#     if (x < 0 || x >= FIELD_COLUMNS || y < 0 || y >= FIELD_ROWS) return &outside;
#     return &field[y][x];
# }
field_square:
    la    $v0, outside
    bgeu  $a0, FIELD_COLUMNS, square_return     # unsigned: a negative one is too big
    bgeu  $a1, FIELD_ROWS, square_return
    mul   $t0, $a1, FIELD_COLUMNS
    add   $t0, $t0, $a0
    mul   $t0, $t0, SQUARE_SIZE
    la    $v0, field($t0)
square_return:
    jr    $ra

# (int, int) field_neighbor(int x, int y, int direction, int distance) {
#     return (x + step_x[direction] * distance, y + step_y[direction] * distance);
# }
field_neighbor:
    lb    $t0, step_x($a2)
    mul   $t0, $t0, $a3
    add   $v0, $a0, $t0
    lb    $t0, step_y($a2)
    mul   $t0, $t0, $a3
    add   $v1, $a1, $t0
    jr    $ra

# Square *field_square_beside(int x, int y, int direction) {
#     return field_square(field_neighbor(x, y, direction, 1));
# }
field_square_beside:
    enter
    li    $a3, 1
    jal   field_neighbor
    move  $a0, $v0
    move  $a1, $v1
    jal   field_square
    leave

# void field_lay_square(int x, int y, int kind) {
#     layer = (y - TURF_ROW) / LAYER_ROWS;
#     color = y == SKY_ROW ? SKY_COLOR : 1 + (layer + level - 1) % DIRT_COLORS;
#     field[y][x] = { kind, color, random_below(GRAINS) };
# }
field_lay_square:
    enter $s0, $s1
    move  $s0, $a2                      # s0 = kind
    li    $s1, SKY_COLOR                # s1 = color
    beq   $a1, SKY_ROW, lay_store
    subi  $t0, $a1, TURF_ROW
    div   $t0, $t0, LAYER_ROWS
    lw    $t1, level
    add   $t0, $t0, $t1
    dec   $t0
    rem   $s1, $t0, DIRT_COLORS
    inc   $s1
lay_store:
    jal   field_square
    move  $t0, $v0
    sw    $s0, SQUARE_KIND($t0)
    sw    $s1, SQUARE_COLOR($t0)
    li    $a0, 0
    li    $a1, GRAINS
    li    $v0, SYSCALL_RANDOM_BELOW
    syscall
    sw    $a0, SQUARE_GRAIN($t0)
    leave $s0, $s1
