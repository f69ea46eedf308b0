package text

import (
	"fmt"
	"io/fs"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"

	"caravan/assets"
)

type catalogue struct {
	localizer *i18n.Localizer
	ids       map[string]bool
}

// A language is read on first use, so start-up pays for one only.
var catalogues = func() map[Lang]func() catalogue {
	all := map[Lang]func() catalogue{}
	for _, lang := range Langs() {
		all[lang] = sync.OnceValue(func() catalogue { return mustLoad(lang) })
	}
	return all
}()

func catalogueOf(lang Lang) catalogue { return catalogues[lang]() }

// mustLoad panics on a broken catalogue: they are embedded, and tests read them all.
func mustLoad(lang Lang) catalogue {
	messages, err := readMessages(lang)
	if err != nil {
		panic(err)
	}
	tag := language.Make(string(lang))
	bundle := i18n.NewBundle(tag)
	bundle.MustAddMessages(tag, messages...)
	ids := make(map[string]bool, len(messages))
	for _, message := range messages {
		ids[message.ID] = true
	}
	return catalogue{localizer: i18n.NewLocalizer(bundle, string(lang)), ids: ids}
}

func readMessages(lang Lang) ([]*i18n.Message, error) {
	paths, err := fs.Glob(assets.Files, "*/locales/"+string(lang)+"/*.toml")
	if err != nil {
		return nil, err
	}
	var messages []*i18n.Message
	for _, path := range paths {
		var tables map[string]any
		if _, err := toml.DecodeFS(assets.Files, path, &tables); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		messages = flatten(messages, "", tables)
	}
	return messages, nil
}

// flatten names each message by its dotted path. go-i18n's own reader would
// reserve everyday keys such as "description" and "two".
func flatten(messages []*i18n.Message, prefix string, table map[string]any) []*i18n.Message {
	for key, value := range table {
		inner, isTable := value.(map[string]any)
		one, hasOne := inner["one"].(string)
		other, hasOther := inner["other"].(string)
		switch {
		case !isTable:
			messages = append(messages, &i18n.Message{ID: prefix + key, Other: fmt.Sprint(value)})
		case hasOne && hasOther && len(inner) == 2:
			messages = append(messages, &i18n.Message{ID: prefix + key, One: one, Other: other})
		default:
			messages = flatten(messages, prefix+key+".", inner)
		}
	}
	return messages
}

// cachedParser lets go-i18n keep parsed templates, which it will not do for a
// parser with functions because they might change. Ours never do.
type cachedParser struct{ *template.TextParser }

func (cachedParser) Cacheable() bool { return true }

var parser = cachedParser{&template.TextParser{Funcs: Funcs(), Option: "missingkey=error"}}
