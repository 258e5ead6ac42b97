// Code that never runs. Copies of it between a layout's objects move the code that does.
asm(".text\n.space 320");
