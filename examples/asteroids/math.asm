# Directions, wrapping and chance, on the FPU.

.include "macros.asm"

.globl polar, wrap, random_below, random_between, random_within

.eqv HALF_TURN          180.0
.eqv PI                 3.14159265
.eqv SERIES_TERMS       11              # enough for six decimal places

.eqv SYSCALL_RAND_RANGE 42
.eqv SYSCALL_RAND_FLOAT 43

.text

# (float x, float y) polar(float degrees, float length) {
#     half_turns = round(degrees / HALF_TURN);
#     radians = (degrees / HALF_TURN - half_turns) * PI;
#     if (half_turns is odd) length = -length;
#     (cos, sin) = (1, 0);
#     for (n = SERIES_TERMS; n > 0; n--)
#         (cos, sin) = (1 - sin * radians / n, cos * radians / n);
#     return (length * sin, -length * cos);
# }
#
# The FPU has no sine. This sums the series of e^(i radians), which gives the cosine too.
polar:
    li.s  f4, HALF_TURN
    div.s f12, f12, f4
    round.w.s f4, f12
    mfc1  t0, f4                        # t0 = half_turns
    cvt.s.w f4, f4
    sub.s f12, f12, f4
    li.s  f4, PI
    mul.s f12, f12, f4                  # f12 = radians
    andi  t0, t0, 1
    beqz  t0, _sum
    neg.s f14, f14
_sum:
    li.s  f6, 1.0
    mov.s f2, f6                        # f2 = cos
    mtc1  zero, f0                      # f0 = sin
    li    t0, SERIES_TERMS              # t0 = n
_next_term:
    itof  f4, t0
    div.s f4, f12, f4
    mul.s f8, f0, f4
    mul.s f0, f2, f4
    sub.s f2, f6, f8
    addi  t0, t0, -1
    bgtz  t0, _next_term

    mul.s f0, f0, f14
    mul.s f2, f2, f14
    neg.s f2, f2
    jr    ra

# float wrap(float value, float limit) {      // for a value less than one limit outside
#     if (value < 0) value += limit;
#     if (value >= limit) value -= limit;
#     return value;
# }
wrap:
    mov.s f0, f12
    mtc1  zero, f4
    c.lt.s f0, f4
    bc1f  _not_negative
    add.s f0, f0, f14
_not_negative:
    c.lt.s f0, f14
    bc1t  _return
    sub.s f0, f0, f14
_return:
    jr    ra

# int random_below(int limit) {
#     return rand_range(0, limit);
# }
random_below:
    move  a1, a0
    li    a0, 0
    li    v0, SYSCALL_RAND_RANGE
    syscall
    jr    ra

# float random_between(float low, float high) {
#     return low + rand_float(0) * (high - low);
# }
random_between:
    li    a0, 0
    li    v0, SYSCALL_RAND_FLOAT
    syscall
    sub.s f4, f14, f12
    mul.s f0, f0, f4
    add.s f0, f0, f12
    jr    ra

# float random_within(float limit) {
#     return random_between(-limit, limit);
# }
random_within:
    enter
    mov.s f14, f12
    neg.s f12, f12
    jal   random_between
    leave
