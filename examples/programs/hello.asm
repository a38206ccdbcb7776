# Prints a greeting. Run it with: mips run hello.asm

	.data
greeting:
	.asciiz	"Hello, world!\n"

	.text
main:
	la	$a0, greeting
	li	$v0, 4			# print string
	syscall
	li	$v0, 10			# exit
	syscall
