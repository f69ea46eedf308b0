package text

import (
	"go/ast"
	goparser "go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func messagesOf(t *testing.T, lang Lang) map[string]*i18n.Message {
	messages, err := readMessages(lang)
	require.NoError(t, err)
	byID := map[string]*i18n.Message{}
	for _, message := range messages {
		assert.NotContains(t, byID, message.ID, "%s has it twice", lang)
		byID[message.ID] = message
	}
	return byID
}

var (
	templateAction = regexp.MustCompile(`{{.*?}}`)
	argument       = regexp.MustCompile(`\.([A-Z]\w*)`)
)

func argumentsOf(message *i18n.Message) []string {
	var names []string
	for _, action := range templateAction.FindAllString(message.One+message.Other, -1) {
		for _, found := range argument.FindAllStringSubmatch(action, -1) {
			names = append(names, found[1])
		}
	}
	return names
}

func TestEveryLanguageHasEveryMessage(t *testing.T) {
	english := slices.Sorted(maps.Keys(messagesOf(t, English)))
	for _, lang := range Langs()[1:] {
		messages := messagesOf(t, lang)
		for _, id := range english {
			assert.NotNil(t, messages[id], "%s lacks %s", lang, id)
			delete(messages, id)
		}
		assert.Empty(t, slices.Sorted(maps.Keys(messages)), "English lacks these")
	}
}

func TestEveryMessageCanBeWorded(t *testing.T) {
	for _, lang := range Langs() {
		for id, message := range messagesOf(t, lang) {
			for _, form := range []string{message.One, message.Other} {
				_, err := parser.Parse(form, "", "")
				assert.NoError(t, err, "%s %s", lang, id)
			}
		}
	}
}

// A particle typed straight after a value suits only half of the values.
func TestKoreanParticlesFollowTheValue(t *testing.T) {
	typed := regexp.MustCompile(`}}(이|가|은|는|을|를|과|와|으로|로|이에요|예요)([ .,!?]|$)`)
	for id, message := range messagesOf(t, Korean) {
		assert.NotRegexp(t, typed, message.Other, id)
	}
}

var messageID = regexp.MustCompile(`^[a-z][a-z-]*(\.[\w-]+)+$`)

// TestTheCodeAsksOnlyForMessagesThatExist reads every call that names a message
// outright, and checks the id and that the call passes what the message uses.
func TestTheCodeAsksOnlyForMessagesThatExist(t *testing.T) {
	catalogues := map[Lang]map[string]*i18n.Message{}
	for _, lang := range Langs() {
		catalogues[lang] = messagesOf(t, lang)
	}
	calls := 0
	eachCall(t, func(place string, call *ast.CallExpr) {
		id := literal(call.Args[0])
		if !messageID.MatchString(id) {
			return
		}
		calls++
		var passed []string
		for _, arg := range call.Args[1:] {
			passed = append(passed, literal(arg))
		}
		for lang, messages := range catalogues {
			if assert.NotNil(t, messages[id], "%s: %s lacks %s", place, lang, id) && !call.Ellipsis.IsValid() {
				assert.Subset(t, passed, argumentsOf(messages[id]), "%s: %s %s", place, lang, id)
			}
		}
	})
	assert.Greater(t, calls, 50)
}

func eachCall(t *testing.T, visit func(place string, call *ast.CallExpr)) {
	files := token.NewFileSet()
	require.NoError(t, filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := goparser.ParseFile(files, path, nil, goparser.SkipObjectResolution)
		require.NoError(t, err)
		for node := range ast.Preorder(file) {
			call, ok := node.(*ast.CallExpr)
			if !ok || len(call.Args) == 0 {
				continue
			}
			if method, ok := call.Fun.(*ast.SelectorExpr); ok && slices.Contains([]string{"T", "Say", "Fail"}, method.Sel.Name) {
				visit(files.Position(call.Pos()).String(), call)
			}
		}
		return nil
	}))
}

func literal(expr ast.Expr) string {
	if basic, ok := expr.(*ast.BasicLit); ok {
		text, _ := strconv.Unquote(basic.Value)
		return text
	}
	return ""
}
