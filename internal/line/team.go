package line

import (
	"slices"
	"strconv"
	"strings"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/text"
)

// Teamwork is how a Table plays a cooperative title. Without it bots keep their
// plans to themselves, and people turn every card.
type Teamwork struct {
	// Autoplay does the chores unasked, until people have a real decision.
	Autoplay bool
	// asking is the move that waits for a person's leave, if it has Answers.
	asking game.Proposal
}

var (
	teamCommands = []string{"tell", "lend", "carry", "since", "auto"}
	// leaves are the standing answers to a bot that asks.
	leaves = []string{"ask", "always", "never"}
)

func (t *Table) teamWords() (text.TeamWords, bool) {
	words, worded := t.Narrator.Words.(text.TeamWords)
	_, together := t.Match.Team()
	return words, worded && together && t.Teamwork != nil && t.Match.People() > 0
}

// playOn plays and tells all that needs no person. It reports whether it ended in a question.
func (t *Table) playOn() (asked bool, err error) {
	words, together := t.teamWords()
	m, n := t.Match, t.Narrator
	if !together {
		steps, err := m.RunBots()
		t.Tell(steps)
		return false, err
	}
	told := len(m.Steps())
	tell := func() {
		t.Tell(m.Steps()[told:])
		told = len(m.Steps())
	}
	defer tell()
	var said game.Proposal
	// promise is the words for said, until its last move has been made.
	promise := ""
	for stage := 0; err == nil; {
		next, found := m.NextTask(t.Teamwork.Autoplay)()
		if t.Teamwork.asking = next; !found {
			break
		}
		// A brief table gives a bot's first plan of a turn, a change of mind, and what it says to someone.
		view := m.View()
		line, addressed := words.Intent(n.Printer, view, next, t.Brief)
		if line != "" && (addressed || !next.Continues(said) && (!t.Brief || view.Stage() != stage || promise != "" && promise != line)) {
			tell()
			t.Console.Say(line)
			said, promise, stage = next, line, view.Stage()
		}
		if len(next.Answers) > 0 {
			t.Console.Say(n.T("plain.team.answer"))
			return true, nil
		}
		if len(next.Plan) == 1 && next.Continues(said) {
			promise = ""
		}
		_, err = m.PlayNext(next.Move)
	}
	return false, err
}

// obeyTeam acts on a line that is about the team. It reports whether the line was
// one, and whether play should go on.
func (t *Table) obeyTeam(line string) (obeyed, changed bool) {
	words, together := t.teamWords()
	if !together {
		return false, false
	}
	m, n := t.Match, t.Narrator
	for i, answer := range t.Teamwork.asking.Answers {
		if line == strconv.Itoa(i+1) || t.Means(line, answer.Action) {
			return true, m.Tell(answer).Agrees
		}
	}
	first, rest, _ := strings.Cut(line, " ")
	rest = strings.TrimSpace(rest)
	leave := slices.IndexFunc(leaves, func(word string) bool { return t.Means(rest, word) })
	switch move, err := m.View().Parse(line); {
	case t.Means(first, "tell"):
		return true, t.order(t.addressee(rest))
	case t.Means(first, "carry") && leave >= 0:
		return true, t.order(leaves[leave])
	case t.Means(line, "since"):
		lines := words.Meanwhile(n.Printer, m.View(), m.Past(len(m.Steps())), t.listeners())
		if len(lines) == 0 {
			lines = []string{n.T("table.log-empty")}
		}
		t.Console.Say(lines...)
		return true, false
	case t.Means(first, "auto"):
		t.Teamwork.Autoplay = t.Means(rest, "on") || !t.Means(rest, "off") && !t.Teamwork.Autoplay
		t.Console.Say(n.T("plain.team.auto", "On", t.Teamwork.Autoplay))
		return true, t.Teamwork.Autoplay
	case err == nil && strings.Contains(line, ":") && m.Borrowable(move):
		before := len(m.Steps())
		_, err := m.PlayIn(match.Manner{Lent: true}, move)
		t.Tell(m.Steps()[before:])
		return true, t.Report(err)
	}
	// While a bot waits for its answer, the last list of choices is out of date.
	_, err := strconv.Atoi(line)
	again := len(t.Teamwork.asking.Answers) > 0 && (line == "" || err == nil)
	return again, again
}

// addressee turns "2 dig c3", or the same with a name, into an order's line.
func (t *Table) addressee(line string) string {
	for seat := range game.Seat(len(t.Match.Players)) {
		for _, name := range []string{seat.String(), strings.ToLower(t.Narrator.Name(seat))} {
			if rest, found := strings.CutPrefix(strings.ToLower(line), name); found && strings.TrimLeft(rest, " :,") != rest {
				return seat.String() + ": " + strings.TrimLeft(rest, " :,")
			}
		}
	}
	return line
}

// order gives an order, and reports whether the bot agreed to it.
func (t *Table) order(line string) bool {
	order, err := t.Match.ParseOrder(line)
	if !t.Report(err) {
		return false
	}
	reply := t.Match.Tell(order)
	if t.Console.Say(t.Narrator.Say(reply.Says)); reply.Anyway != (game.Move{}) {
		t.Console.Say(t.Narrator.T("plain.team.insist", "Seat", reply.Anyway.Seat.Number(), "Order", reply.Anyway.Action))
	}
	return reply.Agrees
}

// listeners are the seats whose last turn "since" counts from.
func (t *Table) listeners() []game.Seat {
	if legal := t.Match.Legal(); len(legal) > 0 && !t.Match.Alone() {
		return []game.Seat{legal[0].Seat}
	}
	return t.Match.PeoplesSeats()
}

func (t *Table) sayTeamHelp() {
	if _, together := t.teamWords(); together {
		for _, command := range teamCommands {
			t.Console.Say(t.Narrator.T("plain.command." + command))
		}
	}
}
