# Model: the levels. After the last plan comes the first again, with quicker monsters.

.include "macros.asm"
.include "settings.asm"

.globl level
.globl level_begin_next

# The plans stand side by side, with a byte after each
.eqv PLAN_COUNT  4
.eqv PLAN_WIDTH  17                     # bytes: FIELD_COLUMNS + 1
.eqv PLAN_STRIDE 68                     # bytes: PLAN_COUNT * PLAN_WIDTH

.data
level: .word 0

# Dirt is #, a rock O and the player P. An arrow is a monster going that way.
# A plan may have up to 8 rocks and 8 monsters.
plans:
    .asciiz "................ ................ >..............< ................"
    .asciiz "################ ################ ################ ################"
    .asciiz "##v######....<## #>....####O###v# ####O######O#### #v#O#>....<#O#v#"
    .asciiz "##.############# ##############.# #v############.# #.############.#"
    .asciiz "##.##O########## ###O###.######.# #.####....####.# #.############.#"
    .asciiz "##.#########O### #######.###O##.# #.############.# #.###O####O###.#"
    .asciiz "################ #######.######## #.############^# ################"
    .asciiz "#######P....#### #v#####P######## ######.P..###### #####..P...#####"
    .asciiz "################ #.##########>..# ###O########O### ################"
    .asciiz "###O#########.## #.###O########## ################ ##O#.######.#O##"
    .asciiz "#########O###.## #.#######O###### #>...######...<# ####.##O###.####"
    .asciiz "#############.## ################ #######O######## ####^######^####"
    .asciiz "#>....#######^## ####>......<#### ################ ################"
    .asciiz "################ ################ #####>.....##### >..............<"
arrows: .ascii ">v<^"                   # RIGHT, DOWN, LEFT, UP

.text

# void level_begin_next() {
#     plan = plans + level++ % PLAN_COUNT * PLAN_WIDTH;
#     monsters_left = beam_length = 0;
#     actors_clear();
#     for (y = 0; y < FIELD_ROWS; y++, plan += PLAN_STRIDE)
#         for (x = 0; x < FIELD_COLUMNS; x++)
#             field_lay_square(x, y, follow_mark(x, y, plan[x]));
# }
level_begin_next:
    enter $s0, $s1, $s2
    lw    $t0, level
    addi  $t1, $t0, 1
    sw    $t1, level
    rem   $t0, $t0, PLAN_COUNT
    mul   $t0, $t0, PLAN_WIDTH
    la    $s2, plans($t0)               # s2 = plan
    sw    $zero, monsters_left
    sw    $zero, beam_length
    jal   actors_clear
    li    $s1, 0                        # s1 = y
begin_next_row:
    li    $s0, 0                        # s0 = x
begin_next_square:
    move  $a0, $s0
    move  $a1, $s1
    add   $t0, $s2, $s0
    lbu   $a2, ($t0)
    jal   follow_mark
    move  $a0, $s0
    move  $a1, $s1
    move  $a2, $v0
    jal   field_lay_square
    inc   $s0
    blt   $s0, FIELD_COLUMNS, begin_next_square
    addi  $s2, $s2, PLAN_STRIDE
    inc   $s1
    blt   $s1, FIELD_ROWS, begin_next_row
    leave $s0, $s1, $s2

# int follow_mark(int x, int y, char mark) {    // adds its actor, and gives its kind
#     switch (mark) {
#     case '#': return DIRT;
#     case '.': return OPEN;
#     case 'O': actors_add(rocks, x, y, DOWN); return ROCK;
#     case 'P': actor_place(&player, x, y, RIGHT); return OPEN;
#     default: monster_add(x, y, arrow_direction(mark)); return OPEN;
#     }
# }
follow_mark:
    enter $s0, $s1
    move  $s0, $a0                      # s0 = x
    move  $s1, $a1                      # s1 = y
    li    $v0, DIRT
    beq   $a2, '#', mark_return
    beq   $a2, '.', mark_open
    beq   $a2, 'O', mark_rock
    beq   $a2, 'P', mark_player
    move  $a0, $a2
    jal   arrow_direction
    move  $a0, $s0
    move  $a1, $s1
    move  $a2, $v0
    jal   monster_add
    j     mark_open
mark_rock:
    la    $a0, rocks
    move  $a1, $s0
    move  $a2, $s1
    li    $a3, DOWN
    jal   actors_add
    li    $v0, ROCK
    j     mark_return
mark_player:
    la    $a0, player
    move  $a1, $s0
    move  $a2, $s1
    li    $a3, RIGHT
    jal   actor_place
mark_open:
    li    $v0, OPEN
mark_return:
    leave $s0, $s1

# int arrow_direction(char arrow) {
#     direction = UP;
#     while (direction > RIGHT && arrows[direction] != arrow) direction--;
#     return direction;
# }
arrow_direction:
    li    $v0, UP
arrow_next_direction:
    lbu   $t0, arrows($v0)
    beq   $t0, $a0, arrow_return
    dec   $v0
    bgt   $v0, RIGHT, arrow_next_direction
arrow_return:
    jr    $ra
