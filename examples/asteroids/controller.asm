# Controller: turns the keys into the ship's actions, or into a new game.

.include "constants.asm"
.include "macros.asm"
.include "settings.asm"

.globl controller_update

# The display's key codes: a letter's is its capital's.
.eqv KEY_LEFT       68                  # D
.eqv KEY_RIGHT      70                  # F
.eqv KEY_THRUST     74                  # J
.eqv KEY_FIRE       75                  # K
.eqv KEY_HYPERSPACE 32                  # space
.eqv KEY_NEW_GAME   81                  # Q

.data
reload_ms:      .word 0                 # until a held key fires again
space_was_down: .word 0

.text

# void controller_update() {
#     if (ship.kind != KIND_NONE) {
#         control_flight();
#         control_hyperspace();
#         control_gun();
#     } else if (game_over && key_down(KEY_NEW_GAME)) {
#         game_start();
#     }
# }
controller_update:
    enter
    lw    t0, ship + BODY_KIND
    beq   t0, KIND_NONE, _no_ship
    jal   control_flight
    jal   control_hyperspace
    jal   control_gun
    j     _return
_no_ship:
    lw    t0, game_over
    beqz  t0, _return
    li    a0, KEY_NEW_GAME
    jal   key_down
    beqz  v0, _return
    jal   game_start
_return:
    leave

# void control_flight() {
#     ship_turn(key_down(KEY_RIGHT) - key_down(KEY_LEFT));
#     if (key_down(KEY_THRUST)) ship_thrust();
# }
control_flight:
    enter s0
    li    a0, KEY_RIGHT
    jal   key_down
    move  s0, v0
    li    a0, KEY_LEFT
    jal   key_down
    sub   a0, s0, v0
    jal   ship_turn

    li    a0, KEY_THRUST
    jal   key_down
    beqz  v0, _return
    jal   ship_thrust
_return:
    leave s0

# void control_hyperspace() {                 // one jump for each press
#     was_down = space_was_down;
#     space_was_down = key_down(KEY_HYPERSPACE);
#     if (space_was_down && !was_down) ship_hyperspace();
# }
control_hyperspace:
    enter
    li    a0, KEY_HYPERSPACE
    jal   key_down
    lw    t0, space_was_down
    sw    v0, space_was_down
    beqz  v0, _return
    bnez  t0, _return
    jal   ship_hyperspace
_return:
    leave

# void control_gun() {
#     if (!key_down(KEY_FIRE)) {
#         reload_ms = 0;                      // the next tap fires at once
#     } else if (count_down(reload_ms) == 0) {
#         reload_ms = RELOAD_MS;
#         missile_fire();
#     }
# }
control_gun:
    enter
    li    a0, KEY_FIRE
    jal   key_down
    bnez  v0, _held
    sw    zero, reload_ms
    j     _return
_held:
    count_down t0, reload_ms
    bnez  t0, _return
    li    t0, RELOAD_MS
    sw    t0, reload_ms
    jal   missile_fire
_return:
    leave

# bool key_down(int key) {
#     return held(key) || pressed(key);       // a quick tap can fall between two frames
# }
key_down:
    sw    a0, DISPLAY_KEY_HELD
    lw    t0, DISPLAY_KEY_HELD
    sw    a0, DISPLAY_KEY_PRESSED
    lw    t1, DISPLAY_KEY_PRESSED
    or    v0, t0, t1
    jr    ra
