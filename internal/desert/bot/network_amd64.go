package bot

import "golang.org/x/sys/cpu"

// The assembly is written for 128 hidden units.
var _ [128]int16 = Network{}.output

// weigh gives the same number on every processor, only sooner with AVX2.
func (n *Network) weigh(rows []uint16) int32 {
	if cpu.X86.HasAVX2 {
		return weighAVX2(n, rows)
	}
	return n.weighByWords(rows)
}

//go:noescape
func weighAVX2(n *Network, rows []uint16) int32
