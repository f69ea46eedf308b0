package text_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"caravan/internal/text"
)

func TestTheLocaleChoosesWhatTheTerminalCanShow(t *testing.T) {
	type shown struct {
		lang  text.Lang
		plain bool
	}
	for environ, want := range map[string]shown{
		"LANG=ko_KR.utf8":                           {text.Korean, false},
		"LANG=en_US.UTF-8 LANGUAGE=ko:en":           {text.Korean, false},
		"LANG=ko_KR.UTF-8 LANGUAGE=de:en_GB:ko":     {text.English, false},
		"LANGUAGE=de:ko":                            {text.Korean, false},
		"LC_ALL=C LANGUAGE=ko":                      {text.English, true},
		"LANG=en_US.ISO-8859-1 LANGUAGE=ko":         {text.English, true},
		"LANG=de_DE.ISO-8859-1 LC_CTYPE=C.UTF-8":    {text.English, false},
		"LANG=ko_KR.EUC-KR":                         {text.Korean, true},
		"LANG=ko_KR.UTF-8 TERM=linux":               {text.English, true},
		"LANG=de_DE.UTF-8@euro TERM=vte-256color":   {text.English, false},
		"LANG=ko_KR.UTF-8 LC_MESSAGES=fr_FR.UTF-8 ": {text.English, false},
	} {
		getenv := func(name string) string {
			_, value, _ := strings.Cut(" "+environ, " "+name+"=")
			value, _, _ = strings.Cut(value, " ")
			return value
		}
		assert.Equal(t, want, shown{text.LocaleLang(getenv), text.LocaleCharset(getenv).Plain}, environ)
	}
}
