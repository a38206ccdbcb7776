# Model: the ship. It turns, thrusts and jumps, and once it is lost a spare drops in.

.include "macros.asm"
.include "settings.asm"

.globl ship_thrusting, ship_drop_ms, ship_hyperspace_ms
.globl ship_launch, ship_update, ship_turn, ship_thrust, ship_hyperspace

.data
ship_thrusting:     .word 0             # in this frame
ship_drop_ms:       .word 0             # until it has shrunk to its own size
ship_hyperspace_ms: .word 0             # until the ring of its last jump has closed
ship_wait_ms:       .word 0             # runs only while there is no ship

# A Body that is not in the game. Whatever touches it keeps a new ship away.
landing_zone:
    .word KIND_NONE
    .float UNIVERSE_HALF, UNIVERSE_HALF, 0.0, 0.0, 0.0, 0.0, NEW_SHIP_CLEARANCE
    .word 0, 0

.text

# void ship_launch() {
#     body_start(&ship, KIND_SHIP, 0, &landing_zone);
#     ship_drop_ms = DROP_MS;
#     ship_wait_ms = NEW_SHIP_WAIT_MS;
# }
ship_launch:
    enter
    la    a0, ship
    li    a1, KIND_SHIP
    li    a2, 0
    la    a3, landing_zone
    jal   body_start
    li    t0, DROP_MS
    sw    t0, ship_drop_ms
    li    t0, NEW_SHIP_WAIT_MS
    sw    t0, ship_wait_ms
    leave

# void ship_update() {
#     ship_thrusting = false;
#     count_down(ship_drop_ms);
#     count_down(ship_hyperspace_ms);
#     if (ship.kind == KIND_NONE && count_down(ship_wait_ms) == 0) ship_replace();
# }
ship_update:
    enter
    sw    zero, ship_thrusting
    count_down t0, ship_drop_ms
    count_down t0, ship_hyperspace_ms
    lw    t0, ship + BODY_KIND
    bne   t0, KIND_NONE, _return
    count_down t0, ship_wait_ms
    bnez  t0, _return
    jal   ship_replace
_return:
    leave

# void ship_replace() {
#     if (spare_ships == 0) {
#         game_over = true;
#     } else if (collisions_find(&landing_zone, bodies) == NULL) {
#         spare_ships--;
#         ship_launch();
#     }
# }
ship_replace:
    enter
    lw    t0, spare_ships
    bnez  t0, _look_for_room
    li    t0, 1
    sw    t0, game_over
    j     _return
_look_for_room:
    la    a0, landing_zone
    la    a1, bodies
    jal   collisions_find
    bnez  v0, _return
    lw    t0, spare_ships
    addi  t0, t0, -1
    sw    t0, spare_ships
    jal   ship_launch
_return:
    leave

# void ship_turn(int way) {                   // 1 is clockwise, -1 the other way
#     ship.angle = wrap(ship.angle + way * SHIP_TURN_SPEED * FRAME_SECONDS, FULL_TURN);
# }
ship_turn:
    enter
    itof  f4, a0
    li.s  f6, SHIP_TURN_SPEED
    mul.s f4, f4, f6
    li.s  f6, FRAME_SECONDS
    mul.s f4, f4, f6
    lwc1  f12, ship + BODY_ANGLE
    add.s f12, f12, f4
    li.s  f14, FULL_TURN
    jal   wrap
    swc1  f0, ship + BODY_ANGLE
    leave

# void ship_thrust() {
#     ship_thrusting = true;
#     body_push(&ship, ship.angle, SHIP_ACCELERATION * FRAME_SECONDS);
#     if (hypot(ship.vx, ship.vy) > SHIP_TOP_SPEED) body_set_speed(&ship, SHIP_TOP_SPEED);
# }
ship_thrust:
    enter
    li    t0, 1
    sw    t0, ship_thrusting
    la    a0, ship
    lwc1  f12, ship + BODY_ANGLE
    li.s  f14, SHIP_ACCELERATION
    li.s  f4, FRAME_SECONDS
    mul.s f14, f14, f4
    jal   body_push

    lwc1  f4, ship + BODY_VX
    lwc1  f6, ship + BODY_VY
    hypot f4, f6
    li.s  f12, SHIP_TOP_SPEED
    c.le.s f4, f12
    bc1t  _return
    la    a0, ship
    jal   body_set_speed
_return:
    leave

# void ship_hyperspace() {
#     ship.x = random_between(HYPERSPACE_MIN, HYPERSPACE_MAX);
#     ship.y = random_between(HYPERSPACE_MIN, HYPERSPACE_MAX);
#     ship_hyperspace_ms = HYPERSPACE_MS;
# }
ship_hyperspace:
    enter
    li.s  f12, HYPERSPACE_MIN
    li.s  f14, HYPERSPACE_MAX
    jal   random_between
    swc1  f0, ship + BODY_X
    li.s  f12, HYPERSPACE_MIN
    li.s  f14, HYPERSPACE_MAX
    jal   random_between
    swc1  f0, ship + BODY_Y
    li    t0, HYPERSPACE_MS
    sw    t0, ship_hyperspace_ms
    leave
