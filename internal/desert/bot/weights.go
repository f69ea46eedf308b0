package bot

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"encoding/json"
	"errors"
	"io"
	"sync"
)

// Hidden is the number of units in the network's hidden layer.
const Hidden = 128

// WeightOne is the whole number that stands for a weight of 1.
const WeightOne = 1 << 10

// Weights is a network as cmd/tools/tune-desert writes it. A hidden unit is its bias
// plus its weight in the row of each reading, or 0 if that is negative. The
// logit of the chance of escape is Offset plus each unit times its Output.
type Weights struct {
	// MadeBy lists the commands, with their seeds, that fitted the network, oldest first.
	MadeBy []string `json:"made_by"`
	// Rows maps a gauge's name to its rows. A gauge that is absent counts for nothing.
	Rows   map[string][][Hidden]int16 `json:"rows"`
	Bias   [Hidden]int16              `json:"bias"`
	Output [Hidden]int16              `json:"output"`
	Offset int16                      `json:"offset"`

	Calibration Calibration `json:"calibration"`
}

// ReadWeights reads what Write wrote.
func ReadWeights(from io.Reader) (*Weights, error) {
	unzipped, err := gzip.NewReader(from)
	if err != nil {
		return nil, err
	}
	var weights Weights
	return &weights, json.NewDecoder(unzipped).Decode(&weights)
}

// Write writes the weights as gzipped JSON.
func (w *Weights) Write(to io.Writer) error {
	zipped := gzip.NewWriter(to)
	return errors.Join(json.NewEncoder(zipped).Encode(w), zipped.Close())
}

//go:embed weights.json.gz
var fittedWeights []byte

// fitted is the network that the bots play with. It is read on first use.
var fitted = sync.OnceValue(func() *Network {
	weights, err := ReadWeights(bytes.NewReader(fittedWeights))
	if err != nil {
		panic("bot: the built-in weights are damaged: " + err.Error())
	}
	return weights.Network()
})
