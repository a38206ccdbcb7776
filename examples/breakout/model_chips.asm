# Model: the chips that fly from a broken brick. They touch nothing.

.include "macros.asm"
.include "settings.asm"

.globl chips, chips_end
.globl chips_scatter, chips_update

.eqv CHIP_SPACING 3                     # pixels between chips along the brick
.eqv BRICK_MIDDLE 8                     # pixels: BRICK_WIDTH / 2
.eqv SPREAD       16                    # sideways speed for each pixel from the middle
.eqv MAX_LIFT     200                   # fine units a frame
.eqv GRAVITY      20

.data
next_chip: .word chips                  # the oldest, which is the next to be reused
chips:     .space CHIPS_BYTES
chips_end:

.text

# void chips_scatter(int x, int y, int color) { // from the corner of a brick
#     for (along = 0; along < BRICK_WIDTH; along += CHIP_SPACING) {
#         chip = next_chip;
#         *chip = { CHIP_FRAMES, (x + along) * FINE, y * FINE,
#                   (along - BRICK_MIDDLE) * SPREAD, -random_below(MAX_LIFT), color };
#         next_chip = chip + 1 == chips_end ? chips : chip + 1;
#     }
# }
chips_scatter:
    move  t1, a0                        # t1 = x
    sll   t2, a1, FINE_SHIFT            # t2 = y, in fine units
    li    t3, 0                         # t3 = along
    lw    t4, next_chip                 # t4 = chip
_next_chip:
    li    t0, CHIP_FRAMES
    sw    t0, CHIP_FRAMES_LEFT(t4)
    add   t0, t1, t3
    sll   t0, t0, FINE_SHIFT
    sw    t0, CHIP_X(t4)
    sw    t2, CHIP_Y(t4)
    subi  t0, t3, BRICK_MIDDLE
    mul   t0, t0, SPREAD
    sw    t0, CHIP_DX(t4)
    random_below MAX_LIFT
    neg   t0, v0
    sw    t0, CHIP_DY(t4)
    sw    a2, CHIP_COLOR(t4)

    addi  t4, t4, CHIP_SIZE
    la    t0, chips_end
    bne   t4, t0, _advance
    la    t4, chips
_advance:
    addi  t3, t3, CHIP_SPACING
    blt   t3, BRICK_WIDTH, _next_chip
    sw    t4, next_chip
    jr    ra

# void chips_update() {
#     for (each chip) {
#         if (chip->frames_left == 0) continue;
#         chip->frames_left--;
#         chip->x += chip->dx;
#         chip->dy += GRAVITY;
#         chip->y += chip->dy;
#     }
# }
chips_update:
    la    t2, chips                     # t2 = chip
    la    t3, chips_end
_next_chip:
    lw    t0, CHIP_FRAMES_LEFT(t2)
    beqz  t0, _moved
    dec   t0
    sw    t0, CHIP_FRAMES_LEFT(t2)
    lw    t0, CHIP_X(t2)
    lw    t1, CHIP_DX(t2)
    add   t0, t0, t1
    sw    t0, CHIP_X(t2)
    lw    t1, CHIP_DY(t2)
    addi  t1, t1, GRAVITY
    sw    t1, CHIP_DY(t2)
    lw    t0, CHIP_Y(t2)
    add   t0, t0, t1
    sw    t0, CHIP_Y(t2)
_moved:
    addi  t2, t2, CHIP_SIZE
    bne   t2, t3, _next_chip
    jr    ra
