# Breakout, for the enhanced mode of the Keypad and LED Display. Start reading here.
#
# Each frame, the controller turns keys into actions, the model_ files apply the rules,
# and the view_ files draw the result. Only the model changes the state of the game.

.include "macros.asm"
.include "settings.asm"

.globl main

.text

# void main() {
#     view_start();
#     while (true) {
#         play();
#         game_over();
#     }
# }
main:
    jal   view_start
_next_game:
    jal   play
    jal   game_over
    j     _next_game

# void play() {
#     game_begin();
#     do {
#         controller_update();
#         paddle_update();
#         balls_update();
#         capsule_update();
#         chips_update();
#         game_update();
#         view_game();
#         display_finish_frame();
#     } while (lives > 0);
# }
play:
    enter
    jal   game_begin
_next_frame:
    jal   controller_update
    jal   paddle_update
    jal   balls_update
    jal   capsule_update
    jal   chips_update
    jal   game_update
    jal   view_game
    jal   display_finish_frame
    lw    t0, lives
    bgtz  t0, _next_frame
    leave

# void game_over() {
#     for (frames = GAME_OVER_FRAMES; frames > 0; frames--) {
#         chips_update();
#         view_game();
#         display_finish_frame();
#     }
#     view_invitation();
#     do display_finish_frame(); while (controller_direction() != 0);
#     do display_finish_frame(); while (controller_direction() == 0);
# }
#
# A new game takes a fresh press, not the arrow that was still chasing the last ball.
game_over:
    enter s0
    li    s0, GAME_OVER_FRAMES          # s0 = frames
_next_frame:
    jal   chips_update
    jal   view_game
    jal   display_finish_frame
    dec   s0
    bgtz  s0, _next_frame

    jal   view_invitation
_await_release:
    jal   display_finish_frame
    jal   controller_direction
    bnez  v0, _await_release
_await_press:
    jal   display_finish_frame
    jal   controller_direction
    beqz  v0, _await_press
    leave s0
