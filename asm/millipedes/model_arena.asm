# Name: student01
# Username: student01
#
# Model: the arena's tiles and the mushrooms on them. Tile (0, 0) is at the top left.

.include "macros.asm"
.include "settings.asm"

.globl mushrooms
.globl arena_contains, arena_tile, arena_is_free, arena_plant_mushrooms

.eqv RANDOM_STREAM 0

.data
mushrooms: .space ARENA_TILES           # bool mushrooms[ARENA_ROWS][ARENA_COLUMNS]

.text

# bool arena_contains(int x, int y) {
#     return 0 <= x && x < ARENA_COLUMNS && 0 <= y && y < ARENA_ROWS;
# }
arena_contains:
    sltiu t0, a0, ARENA_COLUMNS         # unsigned, so a negative number is too big
    sltiu t1, a1, ARENA_ROWS
    and   v0, t0, t1
    jr    ra

# bool *arena_tile(int x, int y) {
#     return &mushrooms[y][x];
# }
arena_tile:
    mul   t0, a1, ARENA_COLUMNS
    add   t0, t0, a0
    la    v0, mushrooms
    add   v0, v0, t0
    jr    ra

# bool arena_is_free(int x, int y) {
#     return arena_contains(x, y) && !*arena_tile(x, y);
# }
arena_is_free:
    enter s0, s1
    move  s0, a0
    move  s1, a1
    jal   arena_contains
    beqz  v0, _return
    move  a0, s0
    move  a1, s1
    jal   arena_tile
    lbu   t0, (v0)
    seq   v0, t0, zero
_return:
    leave s0, s1

# void arena_plant_mushrooms() {
#     left = random_between(MIN_MUSHROOMS, MAX_MUSHROOMS);
#     do {
#         x = random_between(0, ARENA_COLUMNS - 1);
#         y = random_between(FIRST_MUSHROOM_ROW, LAST_MUSHROOM_ROW);
#         tile = arena_tile(x, y);
#         if (!*tile) { *tile = true; left--; }
#     } while (left > 0);
# }
arena_plant_mushrooms:
    enter s0, s1
    li    a0, MIN_MUSHROOMS
    li    a1, MAX_MUSHROOMS
    jal   random_between
    move  s0, v0                        # s0 = left
_pick_tile:
    li    a0, 0
    li    a1, ARENA_COLUMNS
    dec   a1
    jal   random_between
    move  s1, v0                        # s1 = x
    li    a0, FIRST_MUSHROOM_ROW
    li    a1, LAST_MUSHROOM_ROW
    jal   random_between
    move  a0, s1
    move  a1, v0
    jal   arena_tile
    lbu   t0, (v0)
    bnez  t0, _pick_tile                # taken already

    li    t0, 1
    sb    t0, (v0)
    dec   s0
    bgtz  s0, _pick_tile
    leave s0, s1

# int random_between(int lowest, int highest) {
#     return lowest + rand_range(highest - lowest + 1);
# }
random_between:
    move  t0, a0
    sub   a1, a1, t0
    inc   a1
    li    a0, RANDOM_STREAM
    syscall_rand_range
    add   v0, v0, t0
    jr    ra
