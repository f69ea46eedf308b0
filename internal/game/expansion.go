package game

import "slices"

// Expands reports whether the option is the toggle of an expansion.
func (o Option) Expands() bool { return o.Seats > 0 || len(o.Brings) > 0 }

func (o Option) expansionOn(chosen map[string]string) bool {
	on, err := Setup{Options: chosen}.Flag(o.Key)
	return o.Expands() && err == nil && on != nil && *on
}

// Expansions returns the choices that turn on each of a title's expansions.
func Expansions(rules Rules) map[string]string {
	chosen := map[string]string{}
	_, most := rules.Seats()
	for _, option := range rules.Options(most) {
		if option.Expands() {
			chosen[option.Key] = "true"
		}
	}
	return chosen
}

// OptionsWith lists a title's options as the expansions that are chosen leave
// them. What one adds comes straight after its toggle.
func OptionsWith(rules Rules, seats int, chosen map[string]string) (options []Option) {
	for _, option := range rules.Options(seats) {
		options = append(options, option)
		if !option.expansionOn(chosen) {
			continue
		}
		for _, brought := range option.Brings {
			if i := slices.IndexFunc(options, func(o Option) bool { return o.Key == brought.Key }); i >= 0 {
				options[i] = brought
			} else {
				options = append(options, brought)
			}
		}
	}
	return options
}

// AllOptions lists a title's options at its largest table, with every expansion on.
func AllOptions(rules Rules) []Option {
	chosen := Expansions(rules)
	return OptionsWith(rules, MostSeats(rules, chosen), chosen)
}

// MostSeats is the size of the largest table, given the expansions that are chosen.
func MostSeats(rules Rules, chosen map[string]string) int {
	_, most := rules.Seats()
	for _, option := range rules.Options(most) {
		if option.expansionOn(chosen) {
			most = max(most, option.Seats)
		}
	}
	return most
}

// CheckTable refuses a table of the wrong size, and names an expansion that would seat it.
func CheckTable(rules Rules, chosen map[string]string, seats int) error {
	fewest, usual := rules.Seats()
	if seats >= fewest && seats <= usual {
		return nil
	}
	most := MostSeats(rules, chosen)
	for _, option := range rules.Options(usual) {
		if seats > most && seats <= option.Seats {
			return Fail("input.seats-need", "Min", fewest, "Max", most, "Seats", seats, "Option", option.Key)
		}
	}
	return CheckSeats(fewest, most, seats)
}
