# A solution to the lab that ../console-lab.yaml grades.
# Reads a count and that many integers, then prints their sum and the largest.

.globl main

.data
sum_label:     .asciiz "Sum: "
largest_label: .asciiz "Largest: "
nothing:       .asciiz "Nothing to do\n"

.text

main:
    li    $v0, 5                        # read the count
    syscall
    move  $s1, $v0                      # $s1 = count
    blez  $s1, no_values
    move  $a0, $s1
    jal   read_values
    move  $s0, $v0                      # $s0 = values

    move  $a0, $s0
    move  $a1, $s1
    jal   sum
    la    $a0, sum_label
    move  $a1, $v0
    jal   print_line

    move  $a0, $s0
    move  $a1, $s1
    jal   largest
    la    $a0, largest_label
    move  $a1, $v0
    jal   print_line
    j     exit
no_values:
    la    $a0, nothing
    li    $v0, 4
    syscall
exit:
    li    $v0, 10
    syscall

# int *read_values(int count): reads one or more integers into a new array.
read_values:
    sll   $a0, $a0, 2
    li    $v0, 9
    syscall
    move  $t0, $v0                      # $t0 = the array
    move  $t1, $v0                      # $t1 = the next element
    add   $t2, $v0, $a0                 # $t2 = the end
read_next:
    li    $v0, 5
    syscall
    sw    $v0, ($t1)
    addi  $t1, $t1, 4
    bne   $t1, $t2, read_next
    move  $v0, $t0
    jr    $ra

# int sum(int *values, int count)
sum:
    li    $v0, 0
sum_next:
    blez  $a1, sum_done
    lw    $t0, ($a0)
    add   $v0, $v0, $t0
    addi  $a0, $a0, 4
    addi  $a1, $a1, -1
    j     sum_next
sum_done:
    jr    $ra

# int largest(int *values, int count): count is at least 1.
largest:
    lw    $v0, ($a0)
largest_next:
    lw    $t0, ($a0)
    ble   $t0, $v0, largest_kept
    move  $v0, $t0
largest_kept:
    addi  $a0, $a0, 4
    addi  $a1, $a1, -1
    bgtz  $a1, largest_next
    jr    $ra

# void print_line(char *label, int value)
print_line:
    li    $v0, 4
    syscall
    move  $a0, $a1
    li    $v0, 1
    syscall
    li    $a0, '\n'
    li    $v0, 11
    syscall
    jr    $ra
