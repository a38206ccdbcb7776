# Name: student01
# Username: student01
#
# MIlliPedeS: the title, the game loop and the end. Start reading here.
#
# Each frame, the controller turns keys into actions, the model_ files apply the rules,
# and the view_ files draw the result. Only the model changes the state of the game.

.include "constants.asm"
.include "macros.asm"

.globl main

.text

# void main() {
#     title();
#     game();
#     game_over();
#     exit();
# }
main:
    jal   title
    jal   game
    jal   game_over
    syscall_exit

# void title() {
#     do {
#         view_title();
#         finish_frame();
#     } while (input_get_keys_held() == KEY_NONE);
# }
title:
    enter
_next_frame:
    jal   view_title
    jal   finish_frame
    jal   input_get_keys_held
    beq   v0, KEY_NONE, _next_frame
    leave

# void game() {
#     arena_plant_mushrooms();
#     wave_begin();
#     do {
#         handle_input();
#         controller_update();
#         game_update();
#         view_game();
#         finish_frame();
#     } while (lives > 0);
# }
game:
    enter
    jal   arena_plant_mushrooms
    jal   wave_begin
_next_frame:
    jal   handle_input
    jal   controller_update
    jal   game_update
    jal   view_game
    jal   finish_frame
    lw    t0, lives
    bgtz  t0, _next_frame
    leave

# void game_update() {
#     player_update();
#     burst_update();
#     gift_update();
#     bullet_update();
#     collisions_resolve();
#     millipede_update();
#     collisions_resolve();
#     wave_update();
# }
#
# Collisions are resolved both before and after the millipedes move. Otherwise a segment
# could swap tiles with the bullet or the player, and never meet it.
game_update:
    enter
    jal   player_update
    jal   burst_update
    jal   gift_update
    jal   bullet_update
    jal   collisions_resolve
    jal   millipede_update
    jal   collisions_resolve
    jal   wave_update
    leave

# void game_over() {
#     do {                                      // let the last sparks die down
#         player_update();
#         burst_update();
#         view_game();
#         finish_frame();
#     } while (player_hurt_frames > 0);
#     view_game_over();
#     display_update();
# }
game_over:
    enter
_next_frame:
    jal   player_update
    jal   burst_update
    jal   view_game
    jal   finish_frame
    lw    t0, player_hurt_frames
    bgtz  t0, _next_frame

    jal   view_game_over
    jal   display_update
    leave

# void finish_frame() {
#     display_update_and_clear();
#     wait_for_next_frame();
# }
finish_frame:
    enter
    jal   display_update_and_clear
    jal   wait_for_next_frame
    leave
