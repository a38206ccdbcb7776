# Model: the ship's missiles.

.include "macros.asm"
.include "settings.asm"

.globl missile_fire

.text

# void missile_fire() {
#     missile = body_find_free(missiles, &ship);
#     if (missile == NULL) return;
#     body_start(missile, KIND_MISSILE, MISSILE_MS, &ship);
#     (missile->vx, missile->vy, missile->angle) = (ship.vx, ship.vy, ship.angle);
#     body_advance(missile, ship.angle, MISSILE_LEAD);
#     body_push(missile, ship.angle, MISSILE_SPEED);
# }
missile_fire:
    enter s0
    la    a0, missiles
    la    a1, ship
    jal   body_find_free
    beqz  v0, _return
    move  s0, v0                        # s0 = missile

    move  a0, s0
    li    a1, KIND_MISSILE
    li    a2, MISSILE_MS
    la    a3, ship
    jal   body_start
    lwc1  f4, ship + BODY_VX
    swc1  f4, BODY_VX(s0)
    lwc1  f4, ship + BODY_VY
    swc1  f4, BODY_VY(s0)
    lwc1  f4, ship + BODY_ANGLE
    swc1  f4, BODY_ANGLE(s0)

    move  a0, s0
    lwc1  f12, ship + BODY_ANGLE
    li.s  f14, MISSILE_LEAD
    jal   body_advance
    move  a0, s0
    lwc1  f12, ship + BODY_ANGLE
    li.s  f14, MISSILE_SPEED
    jal   body_push
_return:
    leave s0
