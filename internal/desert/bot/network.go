package bot

// A packed row holds four weights to a word, so that one addition sums all four.
const (
	lanes    = 4
	laneBits = 16
	// laneZero is added to each lane's sum, which keeps it from going negative.
	laneZero = 1 << (laneBits - 1)
	// block is how many words are summed at once, in registers.
	block = 8
	// mostRows is a power of two above the number of rows, which spares a bounds check.
	mostRows = 1 << 12
)

type packed [Hidden / lanes / block][block]uint64

// Network rates positions, in whole numbers only.
type Network struct {
	rows   [mostRows]packed
	bias   packed
	output [Hidden]int16
	offset int64

	calibration Calibration
}

// Network packs the weights for use.
func (w *Weights) Network() *Network {
	n := &Network{bias: pack(w.Bias, laneZero), output: w.Output, offset: int64(w.Offset) * WeightOne, calibration: w.Calibration}
	for _, g := range gauges {
		if rows := w.Rows[g.Name]; len(rows) == g.Rows() {
			for i, row := range rows {
				n.rows[g.First+i] = pack(row, 0)
			}
		}
	}
	return n
}

func pack(row [Hidden]int16, zero int64) (p packed) {
	for unit, weight := range row {
		word := unit / lanes
		p[word/block][word%block] += uint64(int64(weight)+zero) << (unit % lanes * laneBits)
	}
	return p
}

func (n *Network) logit(r *readings) int64 {
	return (n.offset + int64(n.weigh(r.taken()))) / (WeightOne * WeightOne / logitOne)
}

// weighByWords sums the hidden units that some rows make, each by its output weight.
func (n *Network) weighByWords(rows []uint16) (sum int32) {
	for b := range n.bias {
		bias := &n.bias[b]
		s0, s1, s2, s3, s4, s5, s6, s7 := bias[0], bias[1], bias[2], bias[3], bias[4], bias[5], bias[6], bias[7]
		for _, i := range rows {
			row := &n.rows[i%mostRows][b]
			s0, s1, s2, s3 = s0+row[0], s1+row[1], s2+row[2], s3+row[3]
			s4, s5, s6, s7 = s4+row[4], s5+row[5], s6+row[6], s7+row[7]
		}
		for i, word := range [block]uint64{s0, s1, s2, s3, s4, s5, s6, s7} {
			output := (*[lanes]int16)(n.output[(b*block+i)*lanes:])
			sum += unit(word)*int32(output[0]) + unit(word>>laneBits)*int32(output[1]) +
				unit(word>>(2*laneBits))*int32(output[2]) + unit(word>>(3*laneBits))*int32(output[3])
		}
	}
	return sum
}

// unit is the hidden unit in a word's lowest lane.
func unit(word uint64) int32 {
	sum := int32(uint16(word)) - laneZero
	return sum &^ (sum >> 31)
}
