package cli

import (
	"os"
	"slices"

	"caravan/internal/store"
	"caravan/internal/text"
)

// askSettings stands in for the settings screen in plain mode.
func (a *app) askSettings() error {
	all := store.AllSettings()
	for {
		labels := []string{a.printer.T("form.done")}
		for _, setting := range all {
			labels = append(labels, a.settingLine(setting))
		}
		picked, err := a.console.Pick(a.printer, labels)
		if err != nil || picked == 0 {
			return err
		}
		if err := a.askSetting(all[picked-1]); err != nil {
			return err
		}
	}
}

// askSetting lists the present choice first, so that Enter alone changes nothing.
func (a *app) askSetting(setting store.Setting) error {
	now := setting.Get(a.settings)
	choices := append([]string{now}, slices.DeleteFunc(slices.Clone(setting.Choices), func(choice string) bool { return choice == now })...)
	var labels []string
	for _, choice := range choices {
		labels = append(labels, a.settingChoice(setting, choice))
	}
	a.console.Say(a.printer.T("settings.help." + setting.Key))
	picked, err := a.console.Pick(a.printer, labels)
	if err != nil {
		return err
	}
	before := a.settings
	setting.Set(&a.settings, choices[picked])
	a.printer = text.New(a.settings.Lang(os.Getenv))
	if err := a.store.ChangeSettings(before, a.settings); err != nil {
		a.console.Say(a.printer.T("settings.not-saved", "Cause", err))
	}
	return nil
}

func (a *app) settingLine(setting store.Setting) string {
	return a.printer.T("cli.setting", "Name", a.printer.T("settings.name."+setting.Key), "Value", a.settingChoice(setting, setting.Get(a.settings)))
}

func (a *app) settingChoice(setting store.Setting, choice string) string {
	if setting.IsToggle() {
		return onOrOff(a.printer, choice)
	}
	if !slices.Contains(setting.Choices, choice) {
		return choice
	}
	return a.printer.T("settings.choice." + setting.Key + "." + choice)
}
