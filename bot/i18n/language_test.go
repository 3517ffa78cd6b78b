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
