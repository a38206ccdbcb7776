# Name: student01
# Username: student01
#
# View: the pictures. A sprite is 5x5 bytes, row by row. An animated one has two poses,
# one after the other, and view_animate picks between them.

.include "constants.asm"

.globl sprite_mushroom, sprite_player, sprite_bullet, sprite_fast_bullet
.globl sprite_body, sprite_head_right, sprite_head_left, sprite_bolt, sprite_heart
.globl sprite_lives_icon, sprite_score_icon, logo

# Short names for the colours, so that the rows below look like what they draw.
.eqv __ COLOR_NONE
.eqv BK COLOR_BLACK
.eqv RD COLOR_RED
.eqv OG COLOR_ORANGE
.eqv YL COLOR_YELLOW
.eqv GN COLOR_GREEN
.eqv BL COLOR_BLUE
.eqv MG COLOR_MAGENTA
.eqv WH COLOR_WHITE
.eqv TN COLOR_TAN
.eqv DG COLOR_DARK_GREEN
.eqv DB COLOR_DARK_BLUE

.data

sprite_mushroom:
    .byte __ RD RD RD __
    .byte RD WH RD RD RD
    .byte RD RD RD WH RD
    .byte __ __ TN __ __
    .byte __ TN TN TN __

sprite_player:
    .byte __ __ WH __ __
    .byte __ __ BL __ __
    .byte __ BL WH BL __
    .byte BL BL BL BL BL
    .byte DB __ OG __ DB

    .byte __ __ WH __ __
    .byte __ __ BL __ __
    .byte __ BL WH BL __
    .byte BL BL BL BL BL
    .byte DB __ YL __ DB

sprite_bullet:
    .byte __ __ WH __ __
    .byte __ __ YL __ __
    .byte __ __ OG __ __
    .byte __ __ __ __ __
    .byte __ __ __ __ __

sprite_fast_bullet:
    .byte __ __ WH __ __
    .byte __ YL WH YL __
    .byte __ YL WH YL __
    .byte __ __ YL __ __
    .byte __ __ OG __ __

sprite_body:
    .byte __ TN __ __ __
    .byte __ GN GN GN __
    .byte DG GN YL GN DG
    .byte __ GN GN GN __
    .byte __ __ __ TN __

    .byte __ __ __ TN __
    .byte __ GN GN GN __
    .byte DG GN YL GN DG
    .byte __ GN GN GN __
    .byte __ TN __ __ __

sprite_head_right:
    .byte __ OG OG __ MG
    .byte OG OG BK OG __
    .byte OG OG OG OG __
    .byte OG OG BK OG __
    .byte __ OG OG __ MG

    .byte __ OG OG OG __
    .byte OG OG BK OG MG
    .byte OG OG OG OG __
    .byte OG OG BK OG MG
    .byte __ OG OG OG __

sprite_head_left:
    .byte MG __ OG OG __
    .byte __ OG BK OG OG
    .byte __ OG OG OG OG
    .byte __ OG BK OG OG
    .byte MG __ OG OG __

    .byte __ OG OG OG __
    .byte MG OG BK OG OG
    .byte __ OG OG OG OG
    .byte MG OG BK OG OG
    .byte __ OG OG OG __

sprite_bolt:
    .byte __ __ YL YL __
    .byte __ YL YL __ __
    .byte __ YL YL YL YL
    .byte __ __ __ YL __
    .byte __ __ YL __ __

    .byte __ __ WH WH __
    .byte __ WH WH __ __
    .byte __ WH WH WH WH
    .byte __ __ __ WH __
    .byte __ __ WH __ __

sprite_heart:
    .byte MG MG __ MG MG
    .byte MG WH MG MG MG
    .byte MG MG MG MG MG
    .byte __ MG MG MG __
    .byte __ __ MG __ __

    .byte __ __ __ __ __
    .byte __ MG __ MG __
    .byte __ MG MG MG __
    .byte __ __ MG __ __
    .byte __ __ __ __ __

sprite_lives_icon:
    .byte __ MG __ MG __
    .byte MG MG MG MG MG
    .byte MG MG MG MG MG
    .byte __ MG MG MG __
    .byte __ __ MG __ __

sprite_score_icon:
    .byte __ __ YL __ __
    .byte YL YL YL YL YL
    .byte __ YL YL YL __
    .byte __ YL OG YL __
    .byte YL __ __ __ YL

# A character for each pixel: a digit is the number of its colour.
logo:
    .ascii  "33     33 3333          333333                        33333 \n"
    .ascii  "333   333 3333 44 44 44 3333333            44        3333333\n"
    .ascii  "3333 3333  33  44 44 44 33   33            44        33   33\n"
    .ascii  "333333333  33  44 44    33   33            44        33     \n"
    .ascii  "22 222 22  22  44 44 44 2222222  4444   44444  4444  222222 \n"
    .ascii  "22  2  22  22  44 44 44 222222  44  44 44  44 44  44  222222\n"
    .ascii  "22     22  22  44 44 44 22      44  44 44  44 44  44      22\n"
    .ascii  "22     22  22  44 44 44 22      444444 44  44 444444      22\n"
    .ascii  "11     11  11  44 44 44 11      44     44  44 44     11   11\n"
    .ascii  "11     11 1111 44 44 44 11      44  44 44  44 44  44 1111111\n"
    .asciiz "11     11 1111 44 44 44 11       4444   44444  4444   11111 \n"
