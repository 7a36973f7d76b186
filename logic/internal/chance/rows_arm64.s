#include "go_asm.h"
#include "textflag.h"

// It goes through a row in blocks of 64 numbers, which V0 to V15 hold.
#define BLOCK 256
#define ROW (4*const_Width)
#define EACH(DO) DO(V0); DO(V1); DO(V2); DO(V3); DO(V4); DO(V5); DO(V6); DO(V7); \
	DO(V8); DO(V9); DO(V10); DO(V11); DO(V12); DO(V13); DO(V14); DO(V15)
#define ZERO(v) VEOR v.B16, v.B16, v.B16

// The assembler has only the fused form of these two, which rounds otherwise than Go does. They take the
// numbers of registers, and the weight is in V20.
#define WEIGH(v) WORD $(0x6e20dc00 | 20<<16 | (v)<<5 | (v))
#define ADD_TO(sum, v) WORD $(0x4e20d400 | (v)<<16 | (sum)<<5 | (sum))

// ADD_FROM_ROW adds the next 16 numbers at R6 to four registers, from the first.
#define ADD_FROM_ROW(first) \
	VLD1.P 64(R6), [V16.S4, V17.S4, V18.S4, V19.S4]; \
	WEIGH(16); WEIGH(17); WEIGH(18); WEIGH(19); \
	ADD_TO(first, 16); ADD_TO(first+1, 17); ADD_TO(first+2, 18); ADD_TO(first+3, 19)

// func Gather(sum *Row, rows []Row, terms []Term)
TEXT ·Gather(SB), NOSPLIT, $0-56
	MOVD sum+0(FP), R0
	MOVD rows_base+8(FP), R1
	MOVD $(ROW/BLOCK), R2
	MOVD $ROW, R3

block:
	EACH(ZERO)
	MOVD terms_base+32(FP), R4
	MOVD terms_len+40(FP), R5
	CBZ  R5, store

term:
	MOVW  Term_Row(R4), R6
	MADD  R3, R1, R6, R6
	FMOVS Term_Weight(R4), F20
	VDUP  V20.S[0], V20.S4
	ADD_FROM_ROW(0)
	ADD_FROM_ROW(4)
	ADD_FROM_ROW(8)
	ADD_FROM_ROW(12)
	ADD   $Term__size, R4
	SUB   $1, R5
	CBNZ  R5, term

store:
	VST1.P [V0.S4, V1.S4, V2.S4, V3.S4], 64(R0)
	VST1.P [V4.S4, V5.S4, V6.S4, V7.S4], 64(R0)
	VST1.P [V8.S4, V9.S4, V10.S4, V11.S4], 64(R0)
	VST1.P [V12.S4, V13.S4, V14.S4, V15.S4], 64(R0)
	ADD    $BLOCK, R1
	SUB    $1, R2
	CBNZ   R2, block
	RET
