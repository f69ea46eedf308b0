package game

// IsTeam reports whether a title's seats win or lose together.
func IsTeam(rules Rules) bool {
	fewest, _ := rules.Seats()
	start, _, err := rules.New(Setup{Seats: fewest})
	return err == nil && start.View().Result().Team
}
