package reference

import (
	"fmt"
	"slices"
	"strings"
	"text/template"

	"github.com/BurntSushi/toml"

	"caravan/assets"
	"caravan/internal/text"
)

// entry is a topic as its file has it. The English file sets the order, Under
// and See for every language.
type entry struct {
	ID    string
	Under string
	See   []string
	// Names are the other words that open the topic.
	Names []string
	// Labels are what the table writes on the topic's pieces. They open it even if they are another's ID.
	Labels []string
	Title  string
	Body   string
}

func readEntries(title string, lang text.Lang) ([]entry, error) {
	entries, err := readFile(title, text.English)
	if err != nil || lang == text.English {
		return entries, err
	}
	translations, err := readFile(title, lang)
	if err != nil {
		return nil, err
	}
	for i := range entries {
		english := &entries[i]
		at := slices.IndexFunc(translations, func(e entry) bool { return e.ID == english.ID })
		if at < 0 {
			return nil, fmt.Errorf("reference %s: no topic %q in %s", title, english.ID, lang)
		}
		local := translations[at]
		english.Names = append(english.Names, local.Names...)
		english.Body = local.Body
		if local.Title != "" {
			english.Names = append(english.Names, english.Title)
			english.Title = local.Title
		}
	}
	return entries, nil
}

func readFile(title string, lang text.Lang) ([]entry, error) {
	var file struct{ Topic []entry }
	path := title + "/reference/" + string(lang) + ".toml"
	meta, err := toml.DecodeFS(assets.Files, path, &file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		return nil, fmt.Errorf("%s: unknown key %s", path, unknown[0])
	}
	return file.Topic, nil
}

// word fills in the entry's templates. In them, t words a catalogue id and say
// a game.Message.
func (e entry) word(p text.Printer, facts Facts) (Topic, error) {
	title, err := e.fill(e.Title, p, facts)
	if err != nil {
		return Topic{}, err
	}
	body, err := e.fill(e.Body, p, facts)
	if err != nil {
		return Topic{}, err
	}
	english, err := e.fill(e.Title, text.New(text.English), facts)
	if err != nil {
		return Topic{}, err
	}
	return Topic{
		ID: e.ID, Under: e.Under, See: e.See, Title: title,
		Blocks: parseBlocks(body),
		names:  append([]string{title, english}, e.Names...),
		labels: e.Labels,
	}, nil
}

func (e entry) fill(source string, p text.Printer, facts Facts) (string, error) {
	if !strings.Contains(source, "{{") {
		return source, nil
	}
	parsed, err := template.New(e.ID).Funcs(text.Funcs()).Funcs(template.FuncMap{"t": p.T, "say": p.Say}).Parse(source)
	if err != nil {
		return "", err
	}
	var filled strings.Builder
	err = parsed.Execute(&filled, facts)
	return filled.String(), err
}

// Named finds an engine's thing by its name in the notation, for Facts. The
// error makes a template that misspells a name fail.
func Named[T fmt.Stringer](name string, things []T) (T, error) {
	for _, thing := range things {
		if thing.String() == name {
			return thing, nil
		}
	}
	return things[0], fmt.Errorf("nothing is called %q", name)
}
