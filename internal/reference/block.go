package reference

import "strings"

// Kind is how a Block is laid out.
type Kind uint8

// The kinds of block. In an entry, blank lines divide blocks, and the start of
// a block's lines tells its kind.
const (
	// Paragraph is running text.
	Paragraph Kind = iota
	// Heading starts with "# ".
	Heading
	// List has one item on each line, after "- ".
	List
	// Table has one row on each line, after "| ", with "|" between cells. The
	// first row is the head.
	Table
	// Example is a worked case, after "> ".
	Example
	// Picture is kept as typed, after ": ".
	Picture
)

var marks = map[byte]Kind{'#': Heading, '-': List, '|': Table, '>': Example, ':': Picture}

// Block is a paragraph, list or the like. Outside a Picture, *stars* mark words
// to stress.
type Block struct {
	Kind  Kind
	Lines []string
}

func parseBlocks(body string) []Block {
	var blocks []Block
	open := false
	for line := range strings.SplitSeq(body, "\n") {
		if strings.TrimSpace(line) == "" {
			open = false
			continue
		}
		kind := Paragraph
		if marked, ok := marks[line[0]]; ok && strings.HasPrefix(line[1:], " ") {
			kind, line = marked, line[2:]
		}
		if !open || blocks[len(blocks)-1].Kind != kind {
			blocks = append(blocks, Block{Kind: kind})
		}
		open = true
		last := &blocks[len(blocks)-1]
		last.Lines = append(last.Lines, line)
	}
	return blocks
}

// Text is the block's words on one line, without marks.
func (b Block) Text() string {
	return strings.Join(strings.Fields(strings.NewReplacer("*", "", "|", " ").Replace(strings.Join(b.Lines, " "))), " ")
}
