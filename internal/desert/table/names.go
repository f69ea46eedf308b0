package table

import (
	"slices"
	"strings"
	"unicode"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"caravan/internal/desert"
	"caravan/internal/desert/words"
	"caravan/internal/game"
	"caravan/internal/text"
	"caravan/internal/tui/theme"
)

// pawnWidth is a pawn's cells.
const pawnWidth = 3

// pawn is how a seat's pawn is marked: with its player's name, or else its role's initial.
type pawn struct {
	role desert.Role
	// tag is one letter that no other pawn has, and label as much of the name as fits.
	tag, label string
}

func pawnsOf(n text.Narrator, v *desert.View) []pawn {
	pawns, names, taken := make([]pawn, v.Seats()), make([]string, v.Seats()), map[string]bool{}
	for seat, player := range v.Team() {
		initial := strings.ToUpper(player.Role.String()[:1])
		pawns[seat] = pawn{player.Role, initial, initial}
		if name := n.Name(game.Seat(seat)); n.Words != nil && name != n.Say(words.Role(player.Role)) {
			names[seat] = strings.Join(strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "")
		}
		taken[initial] = taken[initial] || names[seat] == ""
	}
	// Everyone gets their initial if they can, before anyone takes a later letter.
	tagged := make([]bool, len(names))
	for _, letters := range []int{1, game.LongestName} {
		for seat, name := range names {
			choices := strings.Split(strings.ToUpper(name)+game.Seat(seat).String()+"6789", "")
			for _, letter := range choices[:min(letters, len(choices))] {
				if name != "" && !tagged[seat] && !taken[letter] && lipgloss.Width(letter) > 0 {
					pawns[seat].tag, taken[letter], tagged[seat] = letter, true, true
				}
			}
		}
	}
	short := func(name string) string { return ansi.Truncate(name, pawnWidth, "") }
	for seat, name := range names {
		alike := func(other string) bool { return strings.EqualFold(short(other), short(name)) }
		if pawns[seat].label = short(name); lipgloss.Width(name) < 2 || slices.ContainsFunc(slices.Delete(slices.Clone(names), seat, seat+1), alike) {
			pawns[seat].label = pawns[seat].tag
		}
	}
	return pawns
}

// text is the pawn in three cells, with one of its marks.
func (p pawn) text(th theme.Theme, mark string, buried bool) string {
	switch narrow := lipgloss.Width(mark) == 1; {
	case buried && lipgloss.Width(p.tag) == 1:
		return "(" + p.tag + ")"
	case buried:
		return th.G(glyphBlocked) + p.tag
	case narrow && !th.Fills():
		return "[" + mark + "]"
	}
	return lipgloss.PlaceHorizontal(pawnWidth, lipgloss.Center, mark)
}

// badge paints the pawn for a dark panel, where black would not show.
func (p pawn) badge(th theme.Theme, buried bool) string {
	colour := roleColours[p.role]
	if p.role == desert.Climber {
		colour = inkClimberOnPanel
	}
	mark := p.tag
	if !strings.HasPrefix(strings.ToUpper(p.label), mark) {
		mark = p.label
	}
	return colour.Badge().Render(p.text(th, mark, buried))
}

// pawn is a seat's marks, which are the same in every language.
func (t *tabletop) pawn(seat game.Seat) pawn {
	if t.pawns == nil {
		t.pawns = pawnsOf(t.scene.Narrator, t.v)
	}
	return t.pawns[seat]
}

func (t *tabletop) badge(seat game.Seat, buried bool) string {
	return t.pawn(seat).badge(t.env.Theme, buried)
}
