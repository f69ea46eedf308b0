package cli

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"caravan/internal/text"
	"caravan/internal/tui/theme"
)

const (
	helpWidth = 80
	// usageNote is the annotation that holds a command's line of usage in the printer's language.
	usageNote = "usage"
)

// placeholder is a word of a usage line that stands for something to type.
var placeholder = regexp.MustCompile(`\b([A-Z]{2,}|flags|command)\b`)

// wordHelp puts cobra's own headings, commands and flags into the printer's language.
func (a *app) wordHelp(root *cobra.Command) {
	p := a.printer
	root.PersistentFlags().BoolP("help", "h", false, p.T("cli.flag.help"))
	root.Flags().BoolP("version", "v", false, p.T("cli.flag.version"))
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, command := range root.Commands() {
		if name := command.Name(); name == "help" || name == "completion" {
			command.Short, command.Long = p.T("cli.about."+name), p.T("help.about."+name)
		}
		if command.Name() == "completion" {
			wordShells(p, command)
		}
	}
	noteUsage(p, root)
	root.SetUsageFunc(func(command *cobra.Command) error {
		command.Print(usage(p, command))
		return nil
	})
}

func wordShells(p text.Printer, completion *cobra.Command) {
	for _, shell := range completion.Commands() {
		shell.Short = p.T("help.shell.about", "Shell", shell.Name())
		shell.Long = shell.Short + "\n\n" + p.T("help.shell."+shell.Name())
		if flag := shell.Flags().Lookup("no-descriptions"); flag != nil {
			flag.Usage = p.T("help.shell.no-descriptions")
		}
	}
}

func noteUsage(p text.Printer, command *cobra.Command) {
	if command.Annotations == nil {
		command.Annotations = map[string]string{}
	}
	command.Annotations[usageNote] = placeholder.ReplaceAllStringFunc(command.UseLine(), func(word string) string {
		if id := "help.word." + word; p.Has(id) {
			return p.T(id)
		}
		return word
	})
	for _, sub := range command.Commands() {
		noteUsage(p, sub)
	}
}

func usageOf(command *cobra.Command) string {
	return cmp.Or(command.Annotations[usageNote], command.UseLine())
}

// usage stands in for cobra's template, whose columns count bytes and whose flags end in English.
func usage(p text.Printer, command *cobra.Command) string {
	var lines, sections []string
	var commands [][2]string
	section := func(heading, body string) {
		if body != "" {
			sections = append(sections, p.T("cli.heading."+heading)+"\n"+body)
		}
	}
	for _, sub := range command.Commands() {
		if sub.IsAvailableCommand() || sub.Name() == "help" {
			commands = append(commands, [2]string{sub.Name(), sub.Short})
		}
	}
	if command.Runnable() {
		lines = append(lines, "  "+usageOf(command))
	}
	if len(commands) > 0 {
		lines = append(lines, "  "+command.CommandPath()+" ["+p.T("help.word.command")+"]")
	}
	section("usage", strings.Join(lines, "\n"))
	section("examples", command.Example)
	section("commands", columns(commands))
	section("flags", columns(flagRows(p, command.LocalFlags())))
	section("common-flags", columns(flagRows(p, command.InheritedFlags())))
	if len(commands) > 0 {
		sections = append(sections, p.T("cli.heading.more"))
	}
	return strings.Join(sections, "\n\n") + "\n"
}

func flagRows(p text.Printer, flags *pflag.FlagSet) (rows [][2]string) {
	flags.VisitAll(func(flag *pflag.Flag) {
		if flag.Hidden {
			return
		}
		name := "    --" + flag.Name
		if flag.Shorthand != "" {
			name = "-" + flag.Shorthand + ", --" + flag.Name
		}
		value, about := pflag.UnquoteUsage(flag)
		if value != "" && !strings.Contains(flag.Usage, "`") {
			value = p.T("help.word.VALUE")
		}
		if value != "" && flag.DefValue != "" && flag.DefValue != "0" {
			about += " " + p.T("help.default", "Value", flag.DefValue)
		}
		rows = append(rows, [2]string{strings.TrimRight(name+" "+value, " "), about})
	})
	return rows
}

// columns sets names beside their descriptions, which wrap within helpWidth.
func columns(rows [][2]string) string {
	const indent, gap = 2, 3
	width := 0
	for _, row := range rows {
		width = max(width, indent+lipgloss.Width(row[0])+gap)
	}
	var lines []string
	for _, row := range rows {
		name := strings.Repeat(" ", indent) + row[0]
		for _, line := range theme.Wrap(row[1], helpWidth-width) {
			lines, name = append(lines, name+strings.Repeat(" ", width-lipgloss.Width(name))+line), ""
		}
	}
	return strings.Join(lines, "\n")
}
