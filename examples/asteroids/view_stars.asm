# View: faint stars, far behind everything. They are the same in every frame.

.include "constants.asm"

.globl view_stars

# struct Star { byte x, y, level; }
.eqv STAR_X     0
.eqv STAR_Y     1
.eqv STAR_LEVEL 2
.eqv STAR_SIZE  3

.data
stars:
    .byte   9,  19, 3,    41,  11, 5,    70,   6, 2,    95,  17, 4,   118,  25, 2
    .byte  22,  41, 2,    53,  38, 3,    83,  42, 2,   107,  49, 6,     5,  58, 4
    .byte  33,  66, 5,    91,  69, 3,   123,  73, 2,    15,  89, 2,    47,  97, 3
    .byte  76,  88, 2,   103,  96, 5,     7, 117, 5,    36, 122, 2,    67, 110, 4
    .byte  88, 124, 2,   116, 113, 3
stars_end:

.text

# void view_stars() {
#     for (each star in stars)
#         DISPLAY_FRAMEBUFFER[star->y][star->x] = HUE_BLUE + star->level;
# }
view_stars:
    la    t0, stars                     # t0 = star
    la    t1, stars_end
_next_star:
    lbu   t2, STAR_Y(t0)
    sll   t2, t2, SCREEN_SHIFT
    lbu   t3, STAR_X(t0)
    add   t2, t2, t3
    lbu   t3, STAR_LEVEL(t0)
    addi  t3, t3, HUE_BLUE
    sb    t3, DISPLAY_FRAMEBUFFER(t2)
    addi  t0, t0, STAR_SIZE
    bne   t0, t1, _next_star
    jr    ra
