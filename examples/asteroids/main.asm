# Asteroids: the game loop. Start reading here.
#
# Each frame, the controller turns keys into actions, the model_ files apply the rules,
# and the view_ files draw the result. Only the model changes the state of the game.
# The model knows nothing of pixels: it works in floats, in a universe that wraps.

.include "macros.asm"

.globl main

.text

# void main() {
#     display_start();
#     game_start();
#     while (true) {
#         game_update();
#         view_game();
#         display_finish_frame();
#     }
# }
main:
    jal   display_start
    jal   game_start
_next_frame:
    jal   game_update
    jal   view_game
    jal   display_finish_frame
    j     _next_frame

# void game_update() {
#     bodies_move();
#     title_update();
#     ship_update();
#     controller_update();
#     saucer_update();
#     wave_update();
#     collisions_resolve();
# }
#
# Things move first, so whatever is new in this frame is drawn where it starts.
game_update:
    enter
    jal   bodies_move
    jal   title_update
    jal   ship_update
    jal   controller_update
    jal   saucer_update
    jal   wave_update
    jal   collisions_resolve
    leave
