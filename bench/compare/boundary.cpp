// Valgrind's predictor sees the low nine bits of an address. After this, they start again from 0.
asm(".text\n.balign 512\n.space 512");
