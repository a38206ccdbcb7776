# Name: student01
# Username: student01
#
# Model: the millipedes.
#
# All segments lie in one array. A millipede is a head and the bodies that come straight
# after it, so splitting one moves nothing: the segment after the gap becomes a head.
#
#     HEAD BODY BODY BODY BODY BODY     one millipede
#     HEAD BODY GONE HEAD BODY BODY     two, after a hit on the third segment

.include "constants.asm"
.include "macros.asm"
.include "settings.asm"

.globl segments, segments_end
.globl millipede_enter, millipede_update, millipede_any_left
.globl millipede_segment_at, millipede_split, millipede_strike

.data
millipede_step_frames: .word 0          # frames between steps in this wave
millipede_wait:        .word 0          # frames until the next step
segments:              .space SEGMENTS_BYTES
segments_end:          .word KIND_GONE  # lets the last segment look behind itself

.text

# void millipede_enter(int length, int direction, int step_frames) {
#     millipede_step_frames = millipede_wait = step_frames;
#     x = direction == RIGHTWARDS ? 0 : ARENA_COLUMNS - 1;
#     for (i = 0; i < length; i++, x -= direction)      // the bodies start outside
#         segments[i] = { i == 0 ? KIND_HEAD : KIND_BODY, x, TOP_ROW, direction };
# }
millipede_enter:
    sw    a2, millipede_step_frames
    sw    a2, millipede_wait
    la    t0, segments                  # t0 = the segment
    li    t1, KIND_HEAD                 # t1 = its kind
    li    t2, 0                         # t2 = x
    li    t3, TOP_ROW
    beq   a1, RIGHTWARDS, _next_segment
    li    t2, ARENA_COLUMNS
    dec   t2
_next_segment:
    sw    t1, SEGMENT_KIND(t0)
    sw    t2, SEGMENT_X(t0)
    sw    t3, SEGMENT_Y(t0)
    sw    a1, SEGMENT_DIRECTION(t0)
    addi  t0, t0, SEGMENT_SIZE
    li    t1, KIND_BODY
    sub   t2, t2, a1
    dec   a0
    bgtz  a0, _next_segment
    jr    ra

# void millipede_update() {
#     if (--millipede_wait > 0) return;
#     millipede_wait = millipede_step_frames;
#     for (each segment, last to first) {       // each moves before the one it follows
#         if (segment->kind == KIND_BODY) body_step(segment);
#         else if (segment->kind == KIND_HEAD) head_step(segment);
#     }
# }
millipede_update:
    enter s0
    lw    t0, millipede_wait
    dec   t0
    sw    t0, millipede_wait
    bgtz  t0, _return
    lw    t0, millipede_step_frames
    sw    t0, millipede_wait

    la    s0, segments_end              # s0 = segment
_next_segment:
    subi  s0, s0, SEGMENT_SIZE
    lw    t0, SEGMENT_KIND(s0)
    beq   t0, KIND_GONE, _moved
    move  a0, s0
    beq   t0, KIND_HEAD, _head
    jal   body_step
    j     _moved
_head:
    jal   head_step
_moved:
    la    t0, segments
    bne   s0, t0, _next_segment
_return:
    leave s0

# void body_step(Segment *body) {
#     ahead = body - 1;
#     body->x = ahead->x;
#     body->y = ahead->y;
#     body->direction = ahead->direction;
# }
body_step:
    subi  t0, a0, SEGMENT_SIZE          # t0 = ahead
    lw    t1, SEGMENT_X(t0)
    sw    t1, SEGMENT_X(a0)
    lw    t1, SEGMENT_Y(t0)
    sw    t1, SEGMENT_Y(a0)
    lw    t1, SEGMENT_DIRECTION(t0)
    sw    t1, SEGMENT_DIRECTION(a0)
    jr    ra

# void head_step(Segment *head) {
#     if (head->y == BOTTOM_ROW) {
#         millipede_strike(head);
#     } else if (head_can_advance(head)) {
#         head->x += head->direction;
#     } else {
#         head->y++;                            // even onto a mushroom
#         head->direction = -head->direction;
#     }
# }
head_step:
    enter s0
    move  s0, a0
    lw    t0, SEGMENT_Y(s0)
    bne   t0, BOTTOM_ROW, _crawl
    jal   millipede_strike
    j     _return
_crawl:
    jal   head_can_advance
    lw    t0, SEGMENT_DIRECTION(s0)
    beqz  v0, _turn
    lw    t1, SEGMENT_X(s0)
    add   t1, t1, t0
    sw    t1, SEGMENT_X(s0)
    j     _return
_turn:
    lw    t1, SEGMENT_Y(s0)
    inc   t1
    sw    t1, SEGMENT_Y(s0)
    neg   t0, t0
    sw    t0, SEGMENT_DIRECTION(s0)
_return:
    leave s0

# bool head_can_advance(Segment *head) {
#     if (!arena_contains(head->x, head->y)) return true;       // still on its way in
#     return arena_is_free(head->x + head->direction, head->y);
# }
head_can_advance:
    enter s0
    move  s0, a0
    lw    a0, SEGMENT_X(s0)
    lw    a1, SEGMENT_Y(s0)
    jal   arena_contains
    bnez  v0, _look_ahead
    li    v0, 1
    j     _return
_look_ahead:
    lw    a0, SEGMENT_X(s0)
    lw    t0, SEGMENT_DIRECTION(s0)
    add   a0, a0, t0
    lw    a1, SEGMENT_Y(s0)
    jal   arena_is_free
_return:
    leave s0

# void millipede_split(Segment *segment) {
#     segment->kind = KIND_GONE;
#     behind = segment + 1;
#     if (behind->kind == KIND_BODY) behind->kind = KIND_HEAD;
# }
millipede_split:
    li    t0, KIND_GONE
    sw    t0, SEGMENT_KIND(a0)
    addi  t1, a0, SEGMENT_SIZE          # t1 = behind
    lw    t0, SEGMENT_KIND(t1)
    bne   t0, KIND_BODY, _return
    li    t0, KIND_HEAD
    sw    t0, SEGMENT_KIND(t1)
_return:
    jr    ra

# void millipede_strike(Segment *segment) {     // it goes whole, and takes a life
#     while (segment->kind != KIND_HEAD) segment--;
#     do {
#         segment->kind = KIND_GONE;
#         burst_start(segment->x, segment->y, COLOR_MAGENTA);
#         segment++;
#     } while (segment->kind == KIND_BODY);
#     player_lose_life();
# }
millipede_strike:
    enter s0
    move  s0, a0
_find_head:
    lw    t0, SEGMENT_KIND(s0)
    beq   t0, KIND_HEAD, _remove_segment
    subi  s0, s0, SEGMENT_SIZE
    j     _find_head
_remove_segment:
    li    t0, KIND_GONE
    sw    t0, SEGMENT_KIND(s0)
    lw    a0, SEGMENT_X(s0)
    lw    a1, SEGMENT_Y(s0)
    li    a2, COLOR_MAGENTA
    jal   burst_start
    addi  s0, s0, SEGMENT_SIZE
    lw    t0, SEGMENT_KIND(s0)
    beq   t0, KIND_BODY, _remove_segment

    jal   player_lose_life
    leave s0

# Segment *millipede_segment_at(int x, int y) {
#     for (each segment)
#         if (segment->kind != KIND_GONE && segment->x == x && segment->y == y)
#             return segment;
#     return NULL;
# }
millipede_segment_at:
    la    v0, segments                  # v0 = segment
    la    t1, segments_end
_next_segment:
    lw    t0, SEGMENT_KIND(v0)
    beq   t0, KIND_GONE, _not_this_one
    lw    t0, SEGMENT_X(v0)
    bne   t0, a0, _not_this_one
    lw    t0, SEGMENT_Y(v0)
    beq   t0, a1, _return
_not_this_one:
    addi  v0, v0, SEGMENT_SIZE
    bne   v0, t1, _next_segment
    li    v0, 0
_return:
    jr    ra

# bool millipede_any_left() {
#     for (each segment) if (segment->kind != KIND_GONE) return true;
#     return false;
# }
millipede_any_left:
    la    t0, segments                  # t0 = segment
    la    t1, segments_end
    li    v0, 1
_next_segment:
    lw    t2, SEGMENT_KIND(t0)
    bne   t2, KIND_GONE, _return
    addi  t0, t0, SEGMENT_SIZE
    bne   t0, t1, _next_segment
    li    v0, 0
_return:
    jr    ra
