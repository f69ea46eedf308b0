package reference_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/quacks"
	"caravan/internal/reference"
	"caravan/internal/text"
)

// named lists the parts of the catalogues that name a title's things, steps and states.
var named = map[reference.Source]string{
	desertSource: `desert.title desert.role. desert.gear. desert.tile. desert.card. desert.machine-part. desert.direction. desert.cause.
		desert.option. desert.choice.difficulty. desert.gauge. desert-table.card desert-table.heading. desert-table.part. desert-table.state.
		desert-table.tile. desert-table.verb. desert-table.top.actions`,
	quacksSource: `quacks.title quacks.colour. quacks.ingredient. quacks.fortune. quacks.witch. quacks.metal. quacks.option. quacks.part. quacks.topic.
		quacks.source. quacks.recap.source. quacks-table.step. quacks-table.spoon quacks-table.droplet quacks-table.rat quacks-table.whites
		quacks-table.flask quacks-table.bag quacks-table.aside quacks-table.showing quacks-table.boom quacks-table.scores`,
}

func TestEveryTermThatTheProgramPrintsFindsItsRuleInEveryLanguage(t *testing.T) {
	for source, prefixes := range named {
		inEachLanguage(t, source, func(t *testing.T, m *reference.Manual) {
			for _, lang := range text.Langs() {
				terms, count := text.Terms(lang, m.Name), 0
				for id, term := range terms {
					for prefix := range strings.FieldsSeq(prefixes) {
						if strings.HasPrefix(id, prefix) {
							count++
							findsInAnyForm(t, m, term, id)
						}
					}
				}
				assert.Greater(t, count, 80)
			}
		})
	}
}

// findsInAnyForm returns the topic that a term finds as it is, without its spaces and with a particle.
func findsInAnyForm(t *testing.T, m *reference.Manual, term, about string) string {
	t.Helper()
	topic, err := m.Find(term)
	if !assert.NoError(t, err, about) {
		return ""
	}
	term = strings.TrimPrefix(term, "the ")
	forms := []string{strings.ReplaceAll(term, " ", "")}
	for _, particle := range []string{"은", "을", "으로"} {
		forms = append(forms, text.Funcs()[particle].(func(any) string)(term))
	}
	for _, form := range forms {
		assert.Equal(t, topic.ID, opens(t, m, form), form)
	}
	return topic.ID
}

func TestTheWordsOfTheKoreanBoxesFindARuleThatUsesThem(t *testing.T) {
	for source, words := range map[reference.Source]map[string]string{
		desertSource: {
			"parts": "태양열 발전기", "wind": "한숨 돌리기", "roles": "원정대 카드,사막 원정대,탐험대,특수 능력", "tiles": "사막 타일,도시 타일,특수 타일",
			"box": "게임말,미터 클립,구성품", "water": "물통 마커", "meter": "모래 폭풍 미터,모래 폭풍 조절기", "setup": "나침반,게임 시작", "clue": "열,행",
			"turn": "4액션", "sand": "X표시", "losing": "미션 실패,모래언덕에 묻히기", "goal": "게임 종료", "difficulty": "게임 난이도", "refresher": "간단 정리",
		},
		quacksSource: {
			"box": "승점판,봉인 타일,승점 마커,구성물", "round": "불꽃마커,라운드 트랙,라운드 표시,게임 진행", "books": "가름끈,제 1권", "explosion": "페널티",
			"yellow": "노랑색", "refresher": "간단 정리", "last-round": "게임 종료", "chip-actions": "약재 특수행동", "shop": "약재 구매", "rubies": "라운드 종료",
		},
	} {
		m, err := reference.Open(source, text.New(text.Korean), nil)
		require.NoError(t, err)
		whole := strings.Join(strings.Fields(strings.Join(m.Whole(), "")), "")
		for id, terms := range words {
			for term := range strings.SplitSeq(terms, ",") {
				assert.Equal(t, id, findsInAnyForm(t, m, term, term), term)
				assert.True(t, strings.Contains(whole, strings.ReplaceAll(term, " ", "")), "the text never says %s", term)
			}
		}
	}
}

func TestAChipsLabelOrNameFindsTheChip(t *testing.T) {
	inEachLanguage(t, quacksSource, func(t *testing.T, m *reference.Manual) {
		for chip := quacks.White1; chip < quacks.NumChips; chip++ {
			colour := chip.Colour()
			spoken := text.New(text.Korean).T("quacks.colour." + colour.String())
			for _, name := range []string{colour.Letter(), colour.String() + " ", spoken + " "} {
				assert.Equal(t, colour.String(), opens(t, m, fmt.Sprint(name, chip.Value())))
			}
		}
		assert.Equal(t, "G2", opens(t, m, "book G2"))
		assert.Equal(t, "rubies", opens(t, m, "루비 2개를"))
	})
}

func TestEveryWitchHasHerOwnEntryWithOurRulingsMarked(t *testing.T) {
	inEachLanguage(t, quacksSource, func(t *testing.T, m *reference.Manual) {
		for witch := quacks.LateFlask; witch < quacks.NumWitches; witch++ {
			assert.Equal(t, witch.String(), opens(t, m, witch.String()))
			assert.Regexp(t, "^(Our ruling|이 프로그램의 판정):", m.Topic(witch.String()).Blocks[1].Text())
		}
	})
}

func TestTopicsAreOfferedByWordsThatOpenThemInTheReadersLanguage(t *testing.T) {
	for _, source := range []reference.Source{desertSource, quacksSource} {
		inEachLanguage(t, source, func(t *testing.T, m *reference.Manual) {
			for i, call := range m.Calls(m.Topics) {
				assert.Equal(t, m.Topics[i].ID, opens(t, m, call))
				if strings.HasSuffix(t.Name(), string(text.Korean)) {
					assert.NotRegexp(t, "[a-z]", call)
				}
			}
		})
	}
}
