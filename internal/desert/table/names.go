package table

import (
	"cmp"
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
	// tag is a cell or two that no other pawn has, and label as much of the name as fits.
	tag, label string
}

func pawnsOf(n text.Narrator, v *desert.View) []pawn {
	names, named := make([]string, v.Seats()), make([]bool, v.Seats())
	for seat, player := range v.Team() {
		name := n.Name(game.Seat(seat))
		names[seat] = strings.Join(strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "")
		if named[seat] = n.Words != nil && names[seat] != "" && name != n.Say(words.Role(player.Role)); !named[seat] {
			names[seat] = strings.ToUpper(player.Role.String()[:1])
		}
	}
	pawns := make([]pawn, v.Seats())
	for seat, name := range names {
		// own is the start of the name in so many cells, unless another name starts so too.
		own := func(cells int) string {
			start := ansi.Truncate(name, cells, "")
			for other, theirs := range names {
				if named[seat] && other != seat && strings.EqualFold(ansi.Truncate(theirs, cells, ""), start) {
					return ""
				}
			}
			return start
		}
		tag := cmp.Or(strings.ToUpper(own(1)), own(2), ansi.Truncate(name, 1, "")+game.Seat(seat).String())
		pawns[seat] = pawn{v.Players[seat].Role, tag, cmp.Or(own(pawnWidth), tag)}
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
	if lipgloss.Width(mark) > 1 {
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
