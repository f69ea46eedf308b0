package main

import "golang.org/x/sys/cpu"

// The assembly is written for 128 hidden units, and takes half of them at a time.
var _ [2 * half]float32 = vector{}

const half = 64

func init() {
	if cpu.X86.HasAVX {
		gather, scatter = gatherAVX, scatterAVX
	}
}

func gatherAVX(v *vector, rows []vector, chosen []uint16) {
	if len(chosen) > 0 {
		gatherHalf(&v[0], &rows[0][0], chosen)
		gatherHalf(&v[half], &rows[0][half], chosen)
	}
}

func scatterAVX(v *vector, rows []vector, chosen []uint16) {
	if len(chosen) > 0 {
		scatterHalf(&v[0], &rows[0][0], chosen)
		scatterHalf(&v[half], &rows[0][half], chosen)
	}
}

//go:noescape
func gatherHalf(v, rows *float32, chosen []uint16)

//go:noescape
func scatterHalf(v, rows *float32, chosen []uint16)
