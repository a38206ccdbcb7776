# Model: where the bricks of each level lie. After the last plan comes the first again.

.include "macros.asm"
.include "settings.asm"

.globl level_plan

.data

# A digit is a brick of that colour: 1 blue, 2 green, 3 yellow, 4 orange, 5 red, 6 violet
plans:
    .asciiz "....... ...6... .55.55. 6.6.6.6 .2...2. 6666666"
    .asciiz "5555555 ..555.. 5665665 .5.5.5. ..222.. 1.....1"
    .asciiz "4444444 .44444. 5666665 4.4.4.4 .22222. 1.444.1"
    .asciiz "3333333 3333333 .56665. .3.3.3. 2252522 1.353.1"
    .asciiz "2222222 .22222. ..565.. 2.2.2.2 2222222 1.444.1"
    .asciiz "1111111 ..111.. ...5... .1.1.1. 3.3.3.3 1.....1"
    .asciiz "....... ....... ....... ....... ....... 222.222"

.text

# char *level_plan(int level) {
#     return plans + (level - 1) % PLAN_COUNT * PLAN_WIDTH;
# }
level_plan:
    dec   a0
    rem   t0, a0, PLAN_COUNT
    mul   t0, t0, PLAN_WIDTH
    la    v0, plans
    add   v0, v0, t0
    jr    ra
