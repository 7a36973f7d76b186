#include "go_asm.h"
#include "textflag.h"

// locateAVX2 is locateInGo, with the eight symmetries of a tuple side by side in one register.
TEXT ·locateAVX2(SB), NOSPLIT, $0-32
	MOVQ first+8(FP), SI
	MOVQ count+16(FP), CX
	MOVQ into+24(FP), DI

	// Y0 is the board with a byte for each cell, in both halves.
	VPBROADCASTQ b+0(FP), Y0
	VPSRLQ       $4, Y0, Y1
	VPUNPCKLBW   Y1, Y0, Y0
	MOVL         $0x0f0f0f0f, AX
	VMOVD        AX, X1
	VPBROADCASTD X1, Y1
	VPAND        Y1, Y0, Y0

next:
	VMOVDQU    tuple_codes(SI), Y1
	VPSHUFB    Y0, Y1, Y1
	VPSHUFB    tuple_head(SI), Y1, Y2
	VPSHUFB    tuple_tail(SI), Y1, Y3
	VPMADDUBSW tuple_digits(SI), Y2, Y2
	VPMADDUBSW tuple_digits(SI), Y3, Y3
	VPMADDWD   tuple_pairs(SI), Y2, Y2
	VPADDD     Y3, Y2, Y2
	VPADDD     tuple_start(SI), Y2, Y2
	VMOVDQU    Y2, (DI)
	ADDQ       $tuple__size, SI
	ADDQ       $32, DI
	DECQ       CX
	JNZ        next
	VZEROUPPER
	RET

TEXT ·prefetch(SB), NOSPLIT, $0-32
	MOVQ table+0(FP), DI
	MOVQ stride+8(FP), DX
	MOVQ places+16(FP), SI
	MOVQ count+24(FP), CX

next:
	MOVL       (SI), AX
	IMULQ      DX, AX
	PREFETCHT1 (DI)(AX*1)
	ADDQ       $4, SI
	DECQ       CX
	JNZ        next
	RET
