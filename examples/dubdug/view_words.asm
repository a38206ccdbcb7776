# View: the score above the field, the keys below it, and the banners across it.

.include "macros.asm"
.include "settings.asm"

.globl view_status, view_help, view_level_cleared, view_game_over

# In pixels
.eqv STATUS_Y      0
.eqv BANNER_Y      48
.eqv HELP_Y        120
.eqv TEXT_LEFT     2
.eqv TEXT_DROP     1                    # from the top of its bar

.eqv SCORE_DIGITS  6
.eqv LEVEL_DIGITS  2

.data
shown_score:  .word 0
shown_level:  .word 0

# Each line is 31 letters wide
status_line:  .ascii  "SCORE "
score_digits: .ascii  "000000           LEVEL "
level_digits: .asciiz "00"
help_line:    .asciiz "I J K L: DIG        SPACE: FIRE"
cleared_line: .asciiz "         LEVEL CLEARED         "
over_line:    .asciiz "           GAME OVER           "

.text

# void view_status() {
#     if (score == shown_score && level == shown_level) return;
#     shown_score = score;
#     shown_level = level;
#     write_digits(score_digits, SCORE_DIGITS, score);
#     write_digits(level_digits, LEVEL_DIGITS, level);
#     draw_bar(STATUS_Y, status_line, bright_ink);
# }
view_status:
    enter
    lw    $a2, score
    lw    $t1, level
    lw    $t0, shown_score
    bne   $t0, $a2, status_changed
    lw    $t0, shown_level
    beq   $t0, $t1, status_return
status_changed:
    sw    $a2, shown_score
    sw    $t1, shown_level
    la    $a0, score_digits
    li    $a1, SCORE_DIGITS
    jal   write_digits
    la    $a0, level_digits
    li    $a1, LEVEL_DIGITS
    lw    $a2, level
    jal   write_digits
    li    $a0, STATUS_Y
    la    $a1, status_line
    la    $a2, bright_ink
    jal   draw_bar
status_return:
    leave

# void view_help() {
#     draw_bar(HELP_Y, help_line, dim_ink);
# }
view_help:
    enter
    li    $a0, HELP_Y
    la    $a1, help_line
    la    $a2, dim_ink
    jal   draw_bar
    leave

# void view_level_cleared() {
#     show_banner(cleared_line);
# }
view_level_cleared:
    enter
    la    $a0, cleared_line
    jal   show_banner
    leave

# void view_game_over() {
#     show_banner(over_line);
# }
view_game_over:
    enter
    la    $a0, over_line
    jal   show_banner
    leave

# void show_banner(char *line) {
#     draw_bar(BANNER_Y, line, gold_ink);
#     display_show();
# }
show_banner:
    enter
    move  $a1, $a0
    li    $a0, BANNER_Y
    la    $a2, gold_ink
    jal   draw_bar
    jal   display_show
    leave

# void draw_bar(int y, char *line, int *ink) {
#     for (x = 0; x < SCREEN_SIZE; x += SQUARE_PIXELS)
#         display_picture(x, y, bar_art, bar_inks);
#     display_text(TEXT_LEFT, y + TEXT_DROP, line, ink);
# }
draw_bar:
    enter $s0, $s1, $s2, $s3
    move  $s1, $a0                      # s1 = y
    move  $s2, $a1                      # s2 = line
    move  $s3, $a2                      # s3 = ink
    li    $s0, 0                        # s0 = x
bar_next_square:
    move  $a0, $s0
    move  $a1, $s1
    la    $a2, bar_art
    la    $a3, bar_inks
    jal   display_picture
    addi  $s0, $s0, SQUARE_PIXELS
    blt   $s0, SCREEN_SIZE, bar_next_square
    li    $a0, TEXT_LEFT
    addi  $a1, $s1, TEXT_DROP
    move  $a2, $s2
    move  $a3, $s3
    jal   display_text
    leave $s0, $s1, $s2, $s3

# void write_digits(char *to, int digits, int number) {
#     for (; digits > 0; number /= 10) to[--digits] = '0' + number % 10;
# }
write_digits:
    add   $t1, $a0, $a1                 # t1 = &to[digits]
digits_next:
    dec   $t1
    rem   $t0, $a2, 10
    addi  $t0, $t0, '0'
    sb    $t0, ($t1)
    div   $a2, $a2, 10
    bne   $t1, $a0, digits_next
    jr    $ra
