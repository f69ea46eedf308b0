//go:build !amd64

package bot

func (n *Network) weigh(rows []uint16) int32 { return n.weighByWords(rows) }
