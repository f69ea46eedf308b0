package words

import (
	"caravan/internal/desert"
	"caravan/internal/text"
)

// ChoiceHelp tells what a role does, for the setup screen.
func (Words) ChoiceHelp(p text.Printer, key, _, choice string) string {
	for _, role := range desert.Roles() {
		if key == desert.OptionRoles && choice == role.String() {
			return p.Say(AboutRole(role))
		}
	}
	return ""
}
