package line

import (
	"strconv"
	"strings"

	"caravan/internal/game"
	"caravan/internal/text"
)

// commands are the words that every title understands, in the order of the help.
var commands = []string{"choices", "recap", "hint", "odds", "rules", "log", "undo", "redo", "help", "quit"}

// recentLines is how much of the log "log" tells without a number.
const recentLines = 12

// Means reports whether a word is the command, in English or in the table's language.
func (t *Table) Means(word, command string) bool {
	return strings.EqualFold(word, command) || word == t.Narrator.T("plain.word."+command)
}

// Answer answers a line that asks about the game and changes nothing, and
// reports whether the line was one. A legal action is never a question.
func (t *Table) Answer(line string) bool {
	words := strings.Fields(strings.ToLower(line))
	if len(words) == 0 || t.meansAMove(line) {
		return false
	}
	rest := strings.Join(words[1:], " ")
	switch first := words[0]; {
	case t.Means(first, "help"), first == "?":
		t.sayHelp()
	case t.Means(first, "choices"):
		t.sayAgain()
	case t.Means(first, "recap"):
		t.sayRecap()
	case t.Means(first, "hint"):
		t.Report(t.sayHint(rest))
	case t.Means(first, "odds"):
		t.askOdds(rest)
	case t.Means(first, "log"):
		t.sayLog(rest)
	case t.Means(first, "rules") && t.Rules != nil:
		lines, err := t.Rules(t.Match.View(), rest)
		t.Console.Say(lines...)
		t.Report(err)
	default:
		lines, err := t.Narrator.Words.Describe(t.Narrator.Printer, t.Match.View(), words)
		t.Console.Say(lines...)
		return !t.Report(err) || len(lines) > 0
	}
	return true
}

func (t *Table) sayHelp() {
	n := t.Narrator
	t.Console.Say(n.T("plain.help"))
	for _, question := range n.Words.Questions(n.Printer) {
		t.Console.Say(question.Usage + ": " + question.About)
	}
	if _, draws := n.Words.(text.Drawer); draws {
		t.Console.Say(n.T("plain.command.safe"))
	}
	t.sayTeamHelp()
	for _, command := range commands {
		t.Console.Say(n.T("plain.command." + command))
	}
	if t.refused != nil {
		t.Console.Say(n.T("plain.command.offers"))
	}
}

func (t *Table) askOdds(setting string) {
	switch {
	case t.Means(setting, "off"):
		t.Odds = false
		t.Console.Say(t.Narrator.T("plain.odds-off"))
		return
	case t.Means(setting, "on"):
		t.Odds = true
	}
	if !t.sayOdds() {
		t.Console.Say(t.Narrator.T("plain.no-odds"))
	}
}

// sayOdds tells the odds once for each seat that can act, and reports whether there were any.
func (t *Table) sayOdds() bool {
	n, view := t.Narrator, t.Match.View()
	asked, said := map[game.Seat]bool{}, map[string]bool{}
	for _, move := range t.Match.Legal() {
		if asked[move.Seat] {
			continue
		}
		asked[move.Seat] = true
		lines := n.Words.Odds(n.Printer, view, move.Seat)
		// A team shares its odds, which need saying only once.
		if whole := strings.Join(lines, "\n"); whole != "" && !said[whole] {
			said[whole] = true
			t.Console.Say(lines...)
		}
	}
	return len(said) > 0
}

func (t *Table) sayLog(countWord string) {
	count, err := strconv.Atoi(countWord)
	if err != nil || count < 1 {
		count = recentLines
	}
	lines := t.Narrator.Events(t.Match.At(0).View(), t.Match.Opening())
	for i, step := range t.Match.Steps() {
		lines = append(lines, t.Narrator.Orders(t.Match.At(i).View(), t.Match.OrdersAt(i))...)
		lines = append(lines, t.Narrator.Events(step.After.View(), step.Events)...)
	}
	t.Console.Say(lines[max(len(lines)-count, 0):]...)
}
