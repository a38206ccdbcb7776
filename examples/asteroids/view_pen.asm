# View: the pen. Put on a body, it turns the points of a shape into places on the screen.
# This is the only place where the universe meets pixels.

.include "constants.asm"
.include "macros.asm"
.include "settings.asm"

.globl pen_place, pen_point, pen_shape, pen_dots

.data
pixels_per_unit: .float PIXELS_PER_UNIT

# In SUBPIXELS: where a shape's (0, 0) goes, and the step from there to its (0, -1).
pen_x:    .float 0.0
pen_y:    .float 0.0
pen_up_x: .float 0.0
pen_up_y: .float 0.0

.text

# void pen_place(Body *body, float size) {
#     scale = pixels_per_unit * SUBPIXELS;
#     (pen_x, pen_y) = (body->x * scale, body->y * scale);
#     (pen_up_x, pen_up_y) = polar(body->angle, size * scale);
# }
pen_place:
    enter
    li.s  f4, SUBPIXELS
    lwc1  f6, pixels_per_unit
    mul.s f6, f6, f4                    # f6 = scale
    lwc1  f4, BODY_X(a0)
    mul.s f4, f4, f6
    swc1  f4, pen_x
    lwc1  f4, BODY_Y(a0)
    mul.s f4, f4, f6
    swc1  f4, pen_y
    mul.s f14, f12, f6
    lwc1  f12, BODY_ANGLE(a0)
    jal   polar
    swc1  f0, pen_up_x
    swc1  f2, pen_up_y
    leave

# (int x, int y) pen_point(float x, float y) {
#     return (round(pen_x - x * pen_up_y - y * pen_up_x),
#             round(pen_y + x * pen_up_x - y * pen_up_y));
# }
pen_point:
    lwc1  f8, pen_up_x
    lwc1  f10, pen_up_y
    lwc1  f4, pen_x
    mul.s f6, f12, f10
    sub.s f4, f4, f6
    mul.s f6, f14, f8
    sub.s f4, f4, f6
    ftoi  v0, f4
    lwc1  f4, pen_y
    mul.s f6, f12, f8
    add.s f4, f4, f6
    mul.s f6, f14, f10
    sub.s f4, f4, f6
    ftoi  v1, f4
    jr    ra

# void pen_shape(Point *point) {
#     from = pen_point(*point);
#     while (*++point != END_OF_SHAPE) {
#         to = pen_point(*point);
#         lines_draw(from, to);
#         from = to;
#     }
# }
pen_shape:
    enter s0, s1, s2
    move  s0, a0                        # s0 = point
    lwc1  f12, POINT_X(s0)
    lwc1  f14, POINT_Y(s0)
    jal   pen_point
    move  s1, v0                        # s1, s2 = from
    move  s2, v1
_next_point:
    addi  s0, s0, POINT_SIZE
    lw    t0, 0(s0)
    beq   t0, END_OF_SHAPE, _return
    lwc1  f12, POINT_X(s0)
    lwc1  f14, POINT_Y(s0)
    jal   pen_point
    move  a0, s1
    move  a1, s2
    move  a2, v0
    move  a3, v1
    move  s1, v0
    move  s2, v1
    jal   lines_draw
    j     _next_point
_return:
    leave s0, s1, s2

# void pen_dots(Point *point) {
#     for (; *point != END_OF_SHAPE; point++) {
#         dot = pen_point(*point);
#         lines_draw(dot, dot);
#     }
# }
pen_dots:
    enter s0
    move  s0, a0                        # s0 = point
_next_point:
    lwc1  f12, POINT_X(s0)
    lwc1  f14, POINT_Y(s0)
    jal   pen_point
    move  a0, v0
    move  a1, v1
    move  a2, v0
    move  a3, v1
    jal   lines_draw
    addi  s0, s0, POINT_SIZE
    lw    t0, 0(s0)
    bne   t0, END_OF_SHAPE, _next_point
    leave s0
