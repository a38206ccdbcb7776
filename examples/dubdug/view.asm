# View: brings the screen up to date, from back to front.

.include "macros.asm"

.globl view_new_level, view_game

.text

# void view_new_level() {
#     view_spoil_field();
#     view_help();
# }
view_new_level:
    enter
    jal   view_spoil_field
    jal   view_help
    leave

# void view_game() {
#     view_field();
#     view_actors();
#     view_status();
#     display_show();
# }
view_game:
    enter
    jal   view_field
    jal   view_actors
    jal   view_status
    jal   display_show
    leave
