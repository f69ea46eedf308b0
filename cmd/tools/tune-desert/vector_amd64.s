#include "textflag.h"

// Y0 to Y7 hold half a vector, and EACH applies a step to all of them.
#define EACH(STEP) \
	STEP(0, Y0); STEP(32, Y1); STEP(64, Y2); STEP(96, Y3); \
	STEP(128, Y4); STEP(160, Y5); STEP(192, Y6); STEP(224, Y7)

#define LOAD(at, y) VMOVUPS at(AX), y
#define STORE(at, y) VMOVUPS y, at(AX)
#define GATHER(at, y) VADDPS at(BX)(DX*1), y, y
#define SCATTER(at, y) VADDPS at(BX)(DX*1), y, Y8; VMOVUPS Y8, at(BX)(DX*1)

// ROW sets DX to the offset of the chosen row before the CXth.
#define ROW MOVWQZX -2(SI)(CX*2), DX; SHLQ $9, DX

// func gatherHalf(v, rows *float32, chosen []uint16)
TEXT ·gatherHalf(SB), NOSPLIT, $0-40
	MOVQ v+0(FP), AX
	MOVQ rows+8(FP), BX
	MOVQ chosen_base+16(FP), SI
	MOVQ chosen_len+24(FP), CX
	EACH(LOAD)

next:
	ROW
	EACH(GATHER)
	DECQ CX
	JNZ  next
	EACH(STORE)
	VZEROUPPER
	RET

// func scatterHalf(v, rows *float32, chosen []uint16)
TEXT ·scatterHalf(SB), NOSPLIT, $0-40
	MOVQ v+0(FP), AX
	MOVQ rows+8(FP), BX
	MOVQ chosen_base+16(FP), SI
	MOVQ chosen_len+24(FP), CX
	EACH(LOAD)

next:
	ROW
	EACH(SCATTER)
	DECQ CX
	JNZ  next
	VZEROUPPER
	RET
