# A lab exercise, solved: the sum of an array.

	.data
scores:	.word	7, 12, 23

	.text
main:
	la	$a0, scores
	li	$a1, 3
	jal	sum
	move	$a0, $v0
	li	$v0, 1			# print int
	syscall
	li	$v0, 10			# exit
	syscall

# int sum(int *words, int count) {
#     int total = 0;
#     while (count-- > 0) total += *words++;
#     return total;
# }
sum:
	li	$v0, 0
sum_next:
	blez	$a1, sum_done
	lw	$t0, 0($a0)
	add	$v0, $v0, $t0
	addi	$a0, $a0, 4
	addi	$a1, $a1, -1
	j	sum_next
sum_done:
	jr	$ra
