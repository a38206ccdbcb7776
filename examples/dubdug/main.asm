# U Dub Dug, for stock MARS with the Bitmap Display and the MMIO keyboard. Start here.
#
# Bitmap Display Configuration:
# - Unit width in pixels:      4
# - Unit height in pixels:     4
# - Display width in pixels:   512
# - Display height in pixels:  512
# - Base Address for Display:  0x10040000 (heap)
#
# Each frame, the controller turns keys into actions, the model_ files apply the rules,
# and the view_ files draw what has changed. Only the model changes the game's state.

.include "macros.asm"
.include "settings.asm"

.globl main

.text

# void main() {
#     while (true) {
#         play_level();
#         let_dust_settle();
#         if (player.state == DEAD) break;
#         celebrate();
#     }
#     view_game_over();
#     wait_for_next_frame();
#     exit();
# }
main:
    jal   play_level
    jal   let_dust_settle
    lw    $t0, player + ACTOR_STATE
    beq   $t0, DEAD, main_game_over
    jal   celebrate
    j     main
main_game_over:
    jal   view_game_over
    jal   wait_for_next_frame
    li    $v0, SYSCALL_EXIT
    syscall

# void play_level() {
#     level_begin_next();
#     view_new_level();
#     do {
#         controller_update();
#         apply_rules();
#         finish_frame();
#     } while (player.state != DEAD && monsters_left > 0);
# }
play_level:
    enter
    jal   level_begin_next
    jal   view_new_level
play_next_frame:
    jal   controller_update
    jal   apply_rules
    jal   finish_frame
    lw    $t0, player + ACTOR_STATE
    beq   $t0, DEAD, play_return
    lw    $t0, monsters_left
    bgtz  $t0, play_next_frame
play_return:
    leave

# void apply_rules() {
#     beam_update();
#     resolve_contacts();
#     monsters_update();
#     resolve_contacts();
#     rocks_update();
# }
#
# Contacts are resolved both before and after the monsters move. Otherwise a monster
# could swap squares with the player, or step out of the beam that has just reached it.
apply_rules:
    enter
    jal   beam_update
    jal   resolve_contacts
    jal   monsters_update
    jal   resolve_contacts
    jal   rocks_update
    leave

# void resolve_contacts() {
#     beam_strike();
#     player_meet_monsters();
# }
resolve_contacts:
    enter
    jal   beam_strike
    jal   player_meet_monsters
    leave

# void let_dust_settle() {
#     for (frames = SETTLE_FRAMES; frames > 0; frames--) {
#         beam_update();
#         finish_frame();
#     }
# }
let_dust_settle:
    enter $s0
    li    $s0, SETTLE_FRAMES            # s0 = frames
settle_next_frame:
    jal   beam_update
    jal   finish_frame
    dec   $s0
    bgtz  $s0, settle_next_frame
    leave $s0

# void celebrate() {
#     view_level_cleared();
#     for (frames = BANNER_FRAMES; frames > 0; frames--) wait_for_next_frame();
#     controller_forget_keys();
# }
celebrate:
    enter $s0
    jal   view_level_cleared
    li    $s0, BANNER_FRAMES            # s0 = frames
celebrate_next_frame:
    jal   wait_for_next_frame
    dec   $s0
    bgtz  $s0, celebrate_next_frame
    jal   controller_forget_keys
    leave $s0

# void finish_frame() {
#     actors_glide();
#     bursts_update();
#     view_game();
#     wait_for_next_frame();
# }
finish_frame:
    enter
    jal   actors_glide
    jal   bursts_update
    jal   view_game
    jal   wait_for_next_frame
    leave
