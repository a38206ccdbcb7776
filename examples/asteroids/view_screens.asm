# View: the whole picture, and the words on it. Places here are in pixels.

.include "constants.asm"
.include "macros.asm"
.include "settings.asm"

.globl view_game

.eqv MARGIN       2
.eqv LAST_SPARE_X 121

.eqv BANNER_Y     48
.eqv BEST_X       35
.eqv BEST_VALUE_X 65
.eqv WAVE_X       44
.eqv WAVE_VALUE_X 74
.eqv WAVE_DIGITS  2

.eqv KEYS_X       14
.eqv SPIN_Y       78
.eqv THRUST_Y     86
.eqv FIRE_Y       94
.eqv HYPERSPACE_Y 102
.eqv NEW_GAME_Y   114

.eqv FADE_MS      60                    # for each level, as the title goes

.text

# void view_game() {
#     view_stars();
#     view_explosions();
#     view_bodies();
#     draw_status();
#     if (game_over) draw_game_over();
#     else if (title_ms > 0) draw_title();
#     else if (wave_pause_ms < WAVE_PAUSE_MS) draw_next_wave();
# }
view_game:
    enter
    jal   view_stars
    jal   view_explosions
    jal   view_bodies
    jal   draw_status
    lw    t0, game_over
    beqz  t0, _playing
    jal   draw_game_over
    j     _return
_playing:
    lw    t0, title_ms
    beqz  t0, _title_gone
    jal   draw_title
    j     _return
_title_gone:
    lw    t0, wave_pause_ms
    bge   t0, WAVE_PAUSE_MS, _return
    jal   draw_next_wave
_return:
    leave

# void draw_status() {
#     text_set_hue(HUE_WHITE);
#     text_draw_number(MARGIN, MARGIN, score, SCORE_DIGITS);
#     text_set_hue(HUE_CYAN);
#     for (i = 0; i < spare_ships; i++)
#         text_draw_char(LAST_SPARE_X - i * CHAR_PITCH, MARGIN, CHAR_SHIP);
# }
draw_status:
    enter s0
    li    a0, HUE_WHITE
    jal   text_set_hue
    li    a0, MARGIN
    li    a1, MARGIN
    lw    a2, score
    li    a3, SCORE_DIGITS
    jal   text_draw_number

    li    a0, HUE_CYAN
    jal   text_set_hue
    li    s0, 0                         # s0 = i
_next_spare:
    lw    t0, spare_ships
    bge   s0, t0, _return
    mul   t0, s0, -CHAR_PITCH
    addi  a0, t0, LAST_SPARE_X
    li    a1, MARGIN
    li    a2, CHAR_SHIP
    jal   text_draw_char
    addi  s0, s0, 1
    j     _next_spare
_return:
    leave s0

# void draw_title() {
#     lines_set_ink(HUE_CYAN, min(title_ms / FADE_MS, FULL_LEVEL));
#     view_heading(heading_title);
#     draw_keys();
# }
draw_title:
    enter
    li    a0, HUE_CYAN
    lw    a1, title_ms
    div   a1, a1, FADE_MS
    ble   a1, FULL_LEVEL, _level_chosen
    li    a1, FULL_LEVEL
_level_chosen:
    jal   lines_set_ink
    la    a0, heading_title
    jal   view_heading
    jal   draw_keys
    leave

# Writes a string that is known here, in a hue, at a place that is known here too.
.macro write %hue, %x, %y, %string
    li    a0, %hue
    jal   text_set_hue
    li    a0, %x
    li    a1, %y
    lstr  a2, %string
    jal   text_draw
.end_macro

# void draw_next_wave() {
#     write(HUE_SAND, WAVE_X, BANNER_Y, "WAVE");
#     text_draw_number(WAVE_VALUE_X, BANNER_Y, wave + 1, WAVE_DIGITS);
# }
draw_next_wave:
    enter
    write HUE_SAND, WAVE_X, BANNER_Y, "WAVE"
    li    a0, WAVE_VALUE_X
    li    a1, BANNER_Y
    lw    a2, wave
    addi  a2, a2, 1
    li    a3, WAVE_DIGITS
    jal   text_draw_number
    leave

# void draw_game_over() {
#     lines_set_ink(HUE_RED, FULL_LEVEL);
#     view_heading(heading_game_over);
#     write(HUE_WHITE, BEST_X, BANNER_Y, "BEST");
#     text_draw_number(BEST_VALUE_X, BANNER_Y, best_score, SCORE_DIGITS);
#     draw_keys();
#     write(HUE_GREEN, KEYS_X, NEW_GAME_Y, "Q      NEW GAME");
# }
draw_game_over:
    enter
    li    a0, HUE_RED
    li    a1, FULL_LEVEL
    jal   lines_set_ink
    la    a0, heading_game_over
    jal   view_heading

    write HUE_WHITE, BEST_X, BANNER_Y, "BEST"
    li    a0, BEST_VALUE_X
    li    a1, BANNER_Y
    lw    a2, best_score
    li    a3, SCORE_DIGITS
    jal   text_draw_number
    jal   draw_keys
    write HUE_GREEN, KEYS_X, NEW_GAME_Y, "Q      NEW GAME"
    leave

# void draw_keys() {
#     write(each of the ship's keys, and what it does);
# }
draw_keys:
    enter
    write HUE_BLUE, KEYS_X, SPIN_Y,       "D F    SPIN"
    write HUE_BLUE, KEYS_X, THRUST_Y,     "J      THRUST"
    write HUE_BLUE, KEYS_X, FIRE_Y,       "K      FIRE"
    write HUE_BLUE, KEYS_X, HYPERSPACE_Y, "SPACE  HYPERSPACE"
    leave
