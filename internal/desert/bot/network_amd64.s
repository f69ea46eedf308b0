#include "go_asm.h"
#include "textflag.h"

// Y0 to Y7 hold the hidden units, and EACH applies a step to all of them.
#define EACH(STEP) \
	STEP(0, Y0); STEP(32, Y1); STEP(64, Y2); STEP(96, Y3); \
	STEP(128, Y4); STEP(160, Y5); STEP(192, Y6); STEP(224, Y7)

#define BEGIN(at, units) VMOVDQU (Network_bias+at)(AX), units
#define ADD(at, units) VPADDQ (Network_rows+at)(AX)(DX*1), units, units

// WEIGH takes laneZero (Y8) off, raises what is negative to 0 (Y9), and adds to the sums in Y10.
#define WEIGH(at, units) \
	VPXOR    Y8, units, units; \
	VPMAXSW  Y9, units, units; \
	VPMADDWD (Network_output+at)(AX), units, units; \
	VPADDD   units, Y10, Y10

// func weighAVX2(n *Network, rows []uint16) int32
TEXT ·weighAVX2(SB), NOSPLIT, $0-36
	MOVQ  n+0(FP), AX
	MOVQ  rows_base+8(FP), SI
	MOVQ  rows_len+16(FP), CX
	EACH(BEGIN)
	TESTQ CX, CX
	JZ    weigh

next:
	MOVWQZX (SI), DX
	ANDQ    $(const_mostRows-1), DX
	SHLQ    $8, DX
	EACH(ADD)
	ADDQ    $2, SI
	DECQ    CX
	JNZ     next

weigh:
	VPCMPEQW     Y8, Y8, Y8
	VPSLLW       $15, Y8, Y8
	VPXOR        Y9, Y9, Y9
	VPXOR        Y10, Y10, Y10
	EACH(WEIGH)
	VEXTRACTI128 $1, Y10, X0
	VPADDD       X0, X10, X0
	VPHADDD      X0, X0, X0
	VPHADDD      X0, X0, X0
	VMOVD        X0, AX
	VZEROUPPER
	MOVL         AX, ret+32(FP)
	RET
