# Name: student01
# Username: student01
#
# Model: gifts. Every few mushrooms that are shot, one falls for the player to catch.
# A bolt speeds up the bullet and doubles all points for a while. A heart is a life.

.include "constants.asm"
.include "macros.asm"
.include "settings.asm"

.globl gift_kind, gift_x, gift_y
.globl gift_count_mushroom, gift_update

.data
gift_kind:         .word GIFT_NONE
gift_x:            .word 0
gift_y:            .word 0
gift_wait:         .word 0              # frames until it falls another row
gifts_dropped:     .word 0
mushrooms_to_gift: .word MUSHROOMS_PER_GIFT

.text

# void gift_count_mushroom(int x, int y) {
#     if (--mushrooms_to_gift > 0 || gift_kind != GIFT_NONE) return;
#     mushrooms_to_gift = MUSHROOMS_PER_GIFT;
#     gift_x = x;
#     gift_y = y;
#     gift_wait = GIFT_STEP_FRAMES;
#     gift_kind = ++gifts_dropped % GIFTS_PER_HEART == 0 ? GIFT_HEART : GIFT_BOLT;
# }
gift_count_mushroom:
    lw    t0, mushrooms_to_gift
    dec   t0
    sw    t0, mushrooms_to_gift
    bgtz  t0, _return
    lw    t0, gift_kind
    bne   t0, GIFT_NONE, _return        # one at a time: the next mushroom will have it

    li    t0, MUSHROOMS_PER_GIFT
    sw    t0, mushrooms_to_gift
    sw    a0, gift_x
    sw    a1, gift_y
    li    t0, GIFT_STEP_FRAMES
    sw    t0, gift_wait

    lw    t0, gifts_dropped
    inc   t0
    sw    t0, gifts_dropped
    rem   t0, t0, GIFTS_PER_HEART
    li    t1, GIFT_BOLT
    bnez  t0, _drop
    li    t1, GIFT_HEART
_drop:
    sw    t1, gift_kind
_return:
    jr    ra

# void gift_update() {
#     gift_try_catch();                         // the player may have stepped onto it
#     gift_fall();
#     gift_try_catch();
# }
gift_update:
    enter
    jal   gift_try_catch
    jal   gift_fall
    jal   gift_try_catch
    leave

# void gift_fall() {
#     if (gift_kind == GIFT_NONE || --gift_wait > 0) return;
#     gift_wait = GIFT_STEP_FRAMES;
#     if (++gift_y > BOTTOM_ROW) gift_kind = GIFT_NONE;
# }
gift_fall:
    lw    t0, gift_kind
    beq   t0, GIFT_NONE, _return
    lw    t0, gift_wait
    dec   t0
    sw    t0, gift_wait
    bgtz  t0, _return

    li    t0, GIFT_STEP_FRAMES
    sw    t0, gift_wait
    lw    t0, gift_y
    inc   t0
    sw    t0, gift_y
    ble   t0, BOTTOM_ROW, _return
    li    t0, GIFT_NONE
    sw    t0, gift_kind
_return:
    jr    ra

# void gift_try_catch() {
#     if (gift_kind == GIFT_NONE || gift_x != player_x || gift_y != player_y) return;
#     player_add_points(GIFT_POINTS);
#     if (gift_kind == GIFT_HEART) player_gain_life();
#     else player_gain_bolt();
#     gift_kind = GIFT_NONE;
#     burst_start(gift_x, gift_y, COLOR_WHITE);
# }
gift_try_catch:
    enter
    lw    t0, gift_kind
    beq   t0, GIFT_NONE, _return
    lw    t0, gift_x
    lw    t1, player_x
    bne   t0, t1, _return
    lw    t0, gift_y
    lw    t1, player_y
    bne   t0, t1, _return

    li    a0, GIFT_POINTS
    jal   player_add_points
    lw    t0, gift_kind
    bne   t0, GIFT_HEART, _bolt
    jal   player_gain_life
    j     _caught
_bolt:
    jal   player_gain_bolt
_caught:
    li    t0, GIFT_NONE
    sw    t0, gift_kind
    lw    a0, gift_x
    lw    a1, gift_y
    li    a2, COLOR_WHITE
    jal   burst_start
_return:
    leave
