# Prints the number that it reads and a random one, and then the keys of each frame.
.globl main
main:
    li   v0, 5
    syscall
    move a0, v0
    jal  print
    li   a1, 100
    li   v0, 42
    syscall
    move a0, v0
    jal  print
_frame:
    lw   a0, 0xffff0004
    jal  print
    sw   zero, 0xffff0000
    j    _frame

print:
    li   v0, 1
    syscall
    li   a0, ' '
    li   v0, 11
    syscall
    jr   ra
