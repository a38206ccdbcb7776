# View: the two big headings, whose letters are shapes like any other.

.include "constants.asm"
.include "macros.asm"
.include "settings.asm"

.globl heading_title, heading_game_over, view_heading

.data
# A heading is a list of shapes that ends in 0. Both have nine.
heading_title:
    .word big_a, big_s, big_t, big_e, big_r, big_o, big_i, big_d, big_s, 0
heading_game_over:
    .word big_g, big_a, big_m, big_e, big_space, big_o, big_v, big_e, big_r, 0

cursor: .space BODY_SIZE                # a Body, to put the pen on

big_a:     .float -4, 6,  -4, -2,  0, -6,  4, -2,  4, 6,  4, 2,  -4, 2
           .word END_OF_SHAPE
big_d:     .float -4, -6,  0, -6,  4, -2,  4, 2,  0, 6,  -4, 6,  -4, -6
           .word END_OF_SHAPE
big_e:     .float 4, -6,  -4, -6,  -4, 0,  2, 0,  -4, 0,  -4, 6,  4, 6
           .word END_OF_SHAPE
big_g:     .float 4, -6,  -2, -6,  -4, -4,  -4, 6,  4, 6,  4, 0,  0, 0
           .word END_OF_SHAPE
big_i:     .float -3, -6,  3, -6,  0, -6,  0, 6,  -3, 6,  3, 6
           .word END_OF_SHAPE
big_m:     .float -4, 6,  -4, -6,  0, -2,  4, -6,  4, 6
           .word END_OF_SHAPE
big_o:     .float -2, -6,  4, -6,  4, 4,  2, 6,  -4, 6,  -4, -4,  -2, -6
           .word END_OF_SHAPE
big_r:     .float -4, 6,  -4, -6,  2, -6,  4, -4,  4, 0,  -4, 0,  -2, 0,  4, 6
           .word END_OF_SHAPE
big_s:     .float 4, -6,  -2, -6,  -4, -4,  -4, 0,  4, 0,  4, 4,  2, 6,  -4, 6
           .word END_OF_SHAPE
big_t:     .float -4, -6,  4, -6,  0, -6,  0, 6
           .word END_OF_SHAPE
big_v:     .float -4, -6,  -4, 2,  0, 6,  4, 2,  4, -6
           .word END_OF_SHAPE
big_space: .float 0, 0
           .word END_OF_SHAPE

.text

# void view_heading(Point **letter) {         // in the ink that is set
#     (cursor.x, cursor.y) = (HEADING_X, HEADING_Y);
#     for (; *letter != NULL; letter++, cursor.x += LETTER_PITCH) {
#         pen_place(&cursor, LETTER_SIZE);
#         pen_shape(*letter);
#     }
# }
view_heading:
    enter s0
    move  s0, a0                        # s0 = letter
    li.s  f4, HEADING_X
    swc1  f4, cursor + BODY_X
    li.s  f4, HEADING_Y
    swc1  f4, cursor + BODY_Y
_next_letter:
    la    a0, cursor
    li.s  f12, LETTER_SIZE
    jal   pen_place
    lw    a0, 0(s0)
    jal   pen_shape

    lwc1  f4, cursor + BODY_X
    li.s  f6, LETTER_PITCH
    add.s f4, f4, f6
    swc1  f4, cursor + BODY_X
    addi  s0, s0, 4
    lw    t0, 0(s0)
    bnez  t0, _next_letter
    leave s0
