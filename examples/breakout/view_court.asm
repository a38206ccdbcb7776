# View: the walls and the bricks, as tiles.

.include "constants.asm"
.include "macros.asm"
.include "settings.asm"

.globl view_walls, view_bricks

# Tiles, by their place in tile_art
.eqv TILE_BRICK_LEFT   1
.eqv TILE_BRICK_RIGHT  2
.eqv TILE_TOP          3
.eqv TILE_SIDE         4
.eqv TILE_CORNER       5

.eqv WALL_ROW          1
.eqv LEFT_WALL_COLUMN  0
.eqv RIGHT_WALL_COLUMN 15
.eqv COURT_COLUMN      1                # COURT_LEFT / TILE_SIZE
.eqv COURT_ROW         2                # COURT_TOP / TILE_SIZE
.eqv TILES_PER_BRICK   2

.data
brick_tiles: .byte TILE_BRICK_LEFT, TILE_BRICK_RIGHT, 0
gap_tiles:   .asciiz "  "

.text

# void view_walls() {
#     for (column = COURT_COLUMN; column < RIGHT_WALL_COLUMN; column++)
#         display_set_tile(column, WALL_ROW, TILE_TOP, STEEL);
#     draw_both_sides(WALL_ROW, TILE_CORNER);
#     for (row = COURT_ROW; row < SCREEN_TILES; row++) draw_both_sides(row, TILE_SIDE);
# }
view_walls:
    enter s0
    li    s0, COURT_COLUMN              # s0 = column
_next_column:
    move  a0, s0
    li    a1, WALL_ROW
    li    a2, TILE_TOP
    li    a3, STEEL
    jal   display_set_tile
    inc   s0
    blt   s0, RIGHT_WALL_COLUMN, _next_column

    li    a0, WALL_ROW
    li    a1, TILE_CORNER
    jal   draw_both_sides
    li    s0, COURT_ROW                 # s0 = row
_next_row:
    move  a0, s0
    li    a1, TILE_SIDE
    jal   draw_both_sides
    inc   s0
    blt   s0, SCREEN_TILES, _next_row
    leave s0

# void draw_both_sides(int row, int tile) {
#     display_set_tile(LEFT_WALL_COLUMN, row, tile, STEEL);
#     display_set_tile(RIGHT_WALL_COLUMN, row, tile, STEEL);
# }
draw_both_sides:
    enter s0, s1
    move  s0, a0                        # s0 = row
    move  s1, a1                        # s1 = tile
    li    a0, LEFT_WALL_COLUMN
    move  a1, s0
    move  a2, s1
    li    a3, STEEL
    jal   display_set_tile
    li    a0, RIGHT_WALL_COLUMN
    move  a1, s0
    move  a2, s1
    li    a3, STEEL
    jal   display_set_tile
    leave s0, s1

# void view_bricks() {
#     for (place = 0; place < BRICK_PLACES; place++)
#         display_text(COURT_COLUMN + place % BRICK_COLUMNS * TILES_PER_BRICK,
#                      COURT_ROW + place / BRICK_COLUMNS,
#                      bricks[place] == NO_BRICK ? gap_tiles : brick_tiles,
#                      bricks[place]);
# }
view_bricks:
    enter s0
    li    s0, 0                         # s0 = place
_next_place:
    rem   t0, s0, BRICK_COLUMNS
    mul   t0, t0, TILES_PER_BRICK
    addi  a0, t0, COURT_COLUMN
    div   t0, s0, BRICK_COLUMNS
    addi  a1, t0, COURT_ROW
    lbu   a3, bricks(s0)
    la    a2, gap_tiles
    beq   a3, NO_BRICK, _draw
    la    a2, brick_tiles
_draw:
    jal   display_text
    inc   s0
    blt   s0, BRICK_PLACES, _next_place
    leave s0
