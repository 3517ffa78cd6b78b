package i18n

import (
	"testing"

	"github.com/bombgrid/bombgrid/solver/message"
)

func TestOnlyEnglishPutsASpaceBetweenSentences(t *testing.T) {
	for locale, want := range map[string]string{"en": "Closed. Tries left: 2.", "zh": "已结束。还能提交 2 次。"} {
		if got := In(locale).Plain(message.New("round.closed").And("play.tries_left", 2)); got != want {
			t.Errorf("%s: got %q, want %q", locale, got, want)
		}
	}
}

func TestChineseHasASpaceBeforeANumberButNotBeforeAPhrase(t *testing.T) {
	best := message.Translations{"zh": "最优解是 {1}"}
	for want, value := range map[string]any{
		"最优解是容量为 7 的割": message.Translations{"zh": "容量为 {1} 的割"}.With(7),
		"最优解是 7 对":     message.Translations{"zh": "{1} 对"}.With(7),
		"最优解是 小明":      "小明",
	} {
		if got := In("zh").Plain(best.With(value)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
