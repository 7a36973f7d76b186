#include "go_asm.h"
#include "textflag.h"

// Both go through a row in blocks of 64 numbers, which eight registers hold.
#define BLOCK 256
#define ROW (4*const_Width)
#define EACH(DO) DO(0, Y0); DO(32, Y1); DO(64, Y2); DO(96, Y3); DO(128, Y4); DO(160, Y5); DO(192, Y6); DO(224, Y7)

#define ZERO(at, y) VXORPS y, y, y
#define LOAD(at, y) VMOVUPS at(DI)(BX*1), y
#define STORE(at, y) VMOVUPS y, at(DI)(BX*1)
#define ADD_FROM_ROW(at, y) VMULPS at(AX)(BX*1), Y8, Y9; VADDPS Y9, y, y
#define ADD_TO_ROW(at, y) VMULPS y, Y8, Y9; VADDPS at(AX)(BX*1), Y9, Y9; VMOVUPS Y9, at(AX)(BX*1)

// TERM points AX at the row of term CX, and fills Y8 with its weight.
#define TERM \
	MOVLQSX Term_Row(R8)(CX*8), AX; \
	IMULQ $ROW, AX; \
	ADDQ SI, AX; \
	VBROADCASTSS Term_Weight(R8)(CX*8), Y8

// func gatherAVX(sum *Row, rows []Row, terms []Term)
TEXT ·gatherAVX(SB), NOSPLIT, $0-56
	MOVQ sum+0(FP), DI
	MOVQ rows_base+8(FP), SI
	MOVQ terms_base+32(FP), R8
	MOVQ terms_len+40(FP), R9
	XORQ BX, BX

block:
	EACH(ZERO)
	XORQ CX, CX
	JMP  more

term:
	TERM
	EACH(ADD_FROM_ROW)
	INCQ CX

more:
	CMPQ CX, R9
	JLT  term
	EACH(STORE)
	ADDQ $BLOCK, BX
	CMPQ BX, $ROW
	JLT  block
	VZEROUPPER
	RET

// func scatterAVX(rows []Row, terms []Term, change *Row)
TEXT ·scatterAVX(SB), NOSPLIT, $0-56
	MOVQ rows_base+0(FP), SI
	MOVQ terms_base+24(FP), R8
	MOVQ terms_len+32(FP), R9
	MOVQ change+48(FP), DI
	XORQ BX, BX

block:
	EACH(LOAD)
	XORQ CX, CX
	JMP  more

term:
	TERM
	EACH(ADD_TO_ROW)
	INCQ CX

more:
	CMPQ CX, R9
	JLT  term
	ADDQ $BLOCK, BX
	CMPQ BX, $ROW
	JLT  block
	VZEROUPPER
	RET
