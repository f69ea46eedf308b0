package cli

import (
	"io"

	"caravan/internal/text"
	"caravan/internal/tui/theme"
)

// output is standard output or error. It writes in the locale's character set, and
// remembers the first failure, which most writers do not look for.
type output struct {
	raw     io.Writer
	charset text.Charset
	failed  error
}

func (o *output) Write(data []byte) (int, error) {
	if _, err := o.raw.Write(o.charset.Encode(string(data), theme.Spare)); err != nil {
		if o.failed == nil {
			o.failed = err
		}
		return 0, err
	}
	return len(data), nil
}

// unicode has what follows written in UTF-8, as JSON and scenario files always are.
func (o *output) unicode() { o.charset = text.Charset{} }
