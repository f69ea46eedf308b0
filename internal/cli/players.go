package cli

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"caravan/internal/game"
	"caravan/internal/text"
)

// mostSeats keeps a wild count from being allocated before the title refuses it.
const mostSeats = 100

// parsePlayers reads --players: a count of seats of the given level, perhaps with
// bots beside it, or the seats in order, each a name or bot:LEVEL.
func parsePlayers(list string, rules game.Rules, counted game.Level) ([]game.Player, error) {
	words := strings.Split(list, ",")
	others := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return isBot(strings.TrimSpace(word)) })
	var players []game.Player
	for _, word := range words {
		word = strings.TrimSpace(word)
		switch count, counts := parseCount(word, len(others) == 1); {
		case counts && len(others) == 1:
			if count < 1 || count > mostSeats {
				return nil, seatCountFault(rules, count)
			}
			players = append(players, slices.Repeat([]game.Player{{Bot: counted}}, count)...)
		// In 1,2,3 the seats go by their numbers.
		case counts && (word != strconv.Itoa(len(players)+1) || !startsWithDigit(others[0])):
			return nil, game.FailOn(word, "typed.count-among-names")
		default:
			player, err := parsePlayer(word, len(others) == 1)
			if err != nil {
				return nil, err
			}
			players = append(players, player)
		}
	}
	return players, nil
}

func startsWithDigit(word string) bool {
	return strings.IndexFunc(strings.TrimSpace(word), unicode.IsDigit) == 0
}

var (
	countPattern = regexp.MustCompile(`^(.+?)\s*(p|players?|people|persons?|humans?|seats?|명|인|인용|사람)?$`)
	// numberWords count from 1.
	numberWords = [][]string{
		{"one", "solo", "혼자", "한명"}, {"two", "둘", "두명"}, {"three", "셋", "세명"}, {"four", "넷", "네명"},
		{"five", "다섯", "다섯명"}, {"six", "여섯", "여섯명"},
	}
)

// parseCount reads a count such as 3, 3명 or "3 players". Among other names, "three"
// and 3P are names too.
func parseCount(word string, alone bool) (count int, counts bool) {
	found := countPattern.FindStringSubmatch(strings.ToLower(word))
	if found == nil {
		return 0, false
	}
	if count, err := strconv.Atoi(found[1]); err == nil {
		return count, alone || found[2] != "p"
	}
	// With a capital, Solo is a name.
	i := slices.IndexFunc(numberWords, func(words []string) bool {
		return slices.Contains(words, strings.ReplaceAll(word, " ", "")) || found[2] != "" && slices.Contains(words, found[1])
	})
	return i + 1, i >= 0 && alone
}

func isBot(word string) bool {
	kind, _, found := strings.Cut(word, ":")
	return found && slices.Contains(botWords, strings.ToLower(strings.TrimSpace(kind)))
}

var (
	botWords = []string{"bot", "봇"}
	// otherCommas are what people put between seats in place of a comma.
	otherCommas = regexp.MustCompile(`[;/|&+]|\s(and|vs\.?)\s`)
)

// parsePlayer reads one seat. What could be meant for something else is a name only
// after "name:".
func parsePlayer(word string, alone bool) (game.Player, error) {
	kind, rest, marked := strings.Cut(word, ":")
	switch {
	case isBot(word):
		bot, err := parseLevel(strings.TrimSpace(rest))
		if bot == game.Person && err == nil {
			err = game.Fail("cli.no-level")
		}
		return game.Player{Bot: bot}, err
	case marked && strings.EqualFold(kind, "name"):
		word = rest
	case botMeant(word) != game.Person:
		return game.Player{}, game.FailOn(word, "typed.bot-or-person", "Bot", "bot:"+botMeant(word).String())
	case alone && strings.ContainsFunc(word, unicode.IsDigit) && !strings.ContainsFunc(word, unicode.IsLetter):
		return game.Player{}, game.FailOn(word, "typed.not-a-count")
	case alone && otherCommas.MatchString(word) && game.Printable(word) == word:
		return game.Player{}, game.FailOn(word, "typed.commas")
	}
	name := game.CleanName(word)
	if name == "" {
		return game.Player{}, game.Fail("cli.empty-name")
	}
	return game.Player{Name: name}, nil
}

// parseLevel reads a level's name in the notation, or as any language shows it.
func parseLevel(word string) (game.Level, error) {
	for _, level := range game.Span(game.Random, game.Expert+1) {
		for _, lang := range text.Langs() {
			if shown := strings.Fields(text.New(lang).T("common.level." + level.String())); strings.EqualFold(word, shown[0]) {
				return level, nil
			}
		}
	}
	return game.ParseLevel(word)
}

// botMeant is the level that a seat such as expert, "2 bots" or bt:easy speaks of,
// or else game.Person. With a capital and nothing else, it is a name.
func botMeant(seat string) game.Level {
	words := strings.FieldsFunc(strings.ReplaceAll(seat, "봇", " 봇 "), func(r rune) bool { return !unicode.IsLetter(r) })
	if len(words) == 1 && words[0] == seat && strings.ToLower(seat) != seat {
		return game.Person
	}
	meant, strangers := game.Person, 0
	for _, word := range words {
		word = strings.TrimSuffix(strings.ToLower(word), "s")
		if level, err := parseLevel(word); err == nil && level != game.Person {
			meant = level
		} else if !slices.Contains(botWords, word) {
			strangers++
		} else if meant == game.Person {
			meant = game.Steady
		}
	}
	if strangers > 0 && !strings.Contains(seat, ":") {
		return game.Person
	}
	return meant
}

func seatCountFault(rules game.Rules, seats int) error {
	fewest, most := rules.Seats()
	return game.Fail("input.seat-count", "Min", fewest, "Max", most, "Seats", seats)
}

// parseFirst reads --first: a seat's number, or its player's name.
func parseFirst(word string, players []game.Player) (game.Seat, error) {
	first, err := game.ParseSeat(word, len(players))
	for seat, player := range players {
		if err != nil && player.Name != "" && strings.EqualFold(player.Name, game.CleanName(word)) {
			return game.Seat(seat), nil
		}
	}
	return first, err
}
