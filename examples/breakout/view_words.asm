# View: the score, the level and the lives above the court, and the banners inside it.

.include "macros.asm"
.include "settings.asm"

.globl view_status, view_banner, view_invitation

# Places are in tiles
.eqv STATUS_ROW          0
.eqv SCORE_COLUMN        0
.eqv SCORE_DIGITS        6
.eqv LEVEL_MARK_COLUMN   7
.eqv LEVEL_COLUMN        8
.eqv LEVEL_DIGITS        2
.eqv LIVES_COLUMN        11
.eqv BANNER_COLUMN       3
.eqv BANNER_ROW          10
.eqv BANNER_LEVEL_COLUMN 10
.eqv INVITATION_ROW      12

.data
level_mark:   .asciiz "L"
level_banner: .asciiz " LEVEL    "
over_banner:  .asciiz "GAME  OVER"
invitation:   .asciiz "PRESS <  >"
no_banner:    .asciiz "          "

# In the font, @ is a heart. There is a row for each number of lives.
.eqv HEARTS_SIZE 6                      # MAX_LIVES + 1
hearts:       .asciiz "     ", "    @", "   @@", "  @@@", " @@@@", "@@@@@"

.text

# void view_status() {
#     display_number(SCORE_COLUMN, STATUS_ROW, score, SCORE_DIGITS);
#     display_text(LEVEL_MARK_COLUMN, STATUS_ROW, level_mark, BLUE);
#     display_number(LEVEL_COLUMN, STATUS_ROW, level, LEVEL_DIGITS);
#     display_text(LIVES_COLUMN, STATUS_ROW, hearts[lives], RED);
# }
view_status:
    enter
    li    a0, SCORE_COLUMN
    li    a1, STATUS_ROW
    lw    a2, score
    li    a3, SCORE_DIGITS
    jal   display_number

    li    a0, LEVEL_MARK_COLUMN
    li    a1, STATUS_ROW
    la    a2, level_mark
    li    a3, BLUE
    jal   display_text
    li    a0, LEVEL_COLUMN
    li    a1, STATUS_ROW
    lw    a2, level
    li    a3, LEVEL_DIGITS
    jal   display_number

    li    a0, LIVES_COLUMN
    li    a1, STATUS_ROW
    lw    t0, lives
    mul   t0, t0, HEARTS_SIZE
    la    a2, hearts
    add   a2, a2, t0
    li    a3, RED
    jal   display_text
    leave

# void view_banner() {
#     draw_line(INVITATION_ROW, no_banner);
#     if (lives == 0) {
#         draw_line(BANNER_ROW, over_banner);
#     } else if (banner_frames == 0) {
#         draw_line(BANNER_ROW, no_banner);
#     } else {
#         draw_line(BANNER_ROW, level_banner);
#         display_number(BANNER_LEVEL_COLUMN, BANNER_ROW, level, LEVEL_DIGITS);
#     }
# }
view_banner:
    enter
    li    a0, INVITATION_ROW
    la    a1, no_banner
    jal   draw_line

    li    a0, BANNER_ROW
    la    a1, over_banner
    lw    t0, lives
    beqz  t0, _words_alone
    la    a1, no_banner
    lw    t0, banner_frames
    beqz  t0, _words_alone

    la    a1, level_banner
    jal   draw_line
    li    a0, BANNER_LEVEL_COLUMN
    li    a1, BANNER_ROW
    lw    a2, level
    li    a3, LEVEL_DIGITS
    jal   display_number
    j     _return
_words_alone:
    jal   draw_line
_return:
    leave

# void view_invitation() {
#     draw_line(INVITATION_ROW, invitation);
# }
view_invitation:
    enter
    li    a0, INVITATION_ROW
    la    a1, invitation
    jal   draw_line
    leave

# void draw_line(int row, char *text) {
#     display_text(BANNER_COLUMN, row, text, YELLOW);
# }
draw_line:
    enter
    move  a2, a1
    move  a1, a0
    li    a0, BANNER_COLUMN
    li    a3, YELLOW
    jal   display_text
    leave
